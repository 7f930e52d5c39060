// Turns a failed build's output into the short list of what the engine lacks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace poolcheck {

struct MissingName {
    std::string name;
    std::vector<std::string> places;  // FILE:LINE
    bool operator==(const MissingName&) const = default;
};

struct BuildErrors {
    std::vector<MissingName> includes;
    std::vector<MissingName> names;
    std::vector<MissingName> undefined;  // Declared, but in no source file.
    std::vector<std::string> others;     // Errors that no missing name accounts for, as the compiler gave them.
};

// `missing_includes` has the header tool's "FILE:LINE: PATH" lines. Errors in `own_folders`, which hold the engine's
// headers and generated code, mostly echo those in the user's files, so they count only when there are no others.
BuildErrors read_build_errors(std::string_view output, std::string_view missing_includes,
                              const std::vector<std::string>& own_folders = {});

// The list, then what to do about it.
std::string describe_build_errors(const BuildErrors& errors, const std::string& log_file);

}  // namespace poolcheck
