// Reads the messages of GCC, Clang and their linkers.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace poolcheck {

struct CompilerError {
    std::string file;
    std::size_t line = 0;
    std::string message;

    std::string place() const;
    // The identifiers on that line of the source.
    std::vector<std::string> words() const;
};

// Split into lines, with plain quotation marks whatever the locale.
std::vector<std::string> message_lines(std::string_view output);

// "FILE:LINE:COLUMN: error: MESSAGE". The column is missing from some.
std::optional<CompilerError> parse_error(const std::string& line);

// Each is empty if the message is about something else.
std::string missing_name_in(const CompilerError& error);
std::string missing_base_class_in(const CompilerError& error);
std::string missing_include_in(const CompilerError& error);
std::string undefined_symbol_in(const std::string& line);

}  // namespace poolcheck
