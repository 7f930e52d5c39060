// Keeps the code that the compiler will see. Macros are expanded only in conditions, so Unreal's stay readable.
#pragma once

#include <functional>

#include "header_tool/lexer.h"
#include "header_tool/macros.h"

namespace poolcheck::header_tool {

struct Include {
    std::string path;  ///< As written.
    int line = 0;
    bool angled = false;

    /// Unreal's headers have capitals in their names, also between angle brackets; the system's do not.
    bool is_system() const { return angled && path == lower_case(path); }
};

struct ActiveCode {
    Tokens tokens;  ///< Without directives.
    std::vector<Include> includes;
};

struct IncludeHandlers {
    /// Called at each active #include, so that the file's macros can be added before the next line is read.
    std::function<void(const Include&)> enter = [](const Include&) {};
    std::function<bool(const std::string&)> exists = [](const std::string&) { return false; };
};

/// Throws SourceError.
ActiveCode preprocess(const Tokens& tokens, Macros& macros, const IncludeHandlers& handlers = {});

}  // namespace poolcheck::header_tool
