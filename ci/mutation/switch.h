// Included first in code that ci/mutate has rewritten.
#pragma once

#include <array>
#include <cstddef>
#include <cstdio>
#include <cstdlib>

// POOLCHECK_MUTANT names the mutant that is on. The file POOLCHECK_REACHED gets the number of each that is passed,
// at once, because a worker is ended without notice.
inline bool poolcheck_mutant(std::size_t number) {
    static const char* const chosen_text = std::getenv("POOLCHECK_MUTANT");
    static const std::size_t chosen = chosen_text != nullptr ? std::strtoul(chosen_text, nullptr, 10) : 0;
    static const char* const log = std::getenv("POOLCHECK_REACHED");
    static std::array<bool, 1 << 14> reached{};
    if (log != nullptr && !reached.at(number)) {
        reached.at(number) = true;
        std::FILE* file = std::fopen(log, "a");
        if (file == nullptr || std::fprintf(file, "%zu\n", number) < 0 || std::fclose(file) != 0) {
            std::abort();
        }
    }
    return number == chosen;
}
