// The macros defined so far, and the value of an #if under them.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "header_tool/lexer.h"

namespace poolcheck::header_tool {

class Macros {
public:
    /// `definition` is what follows #define.
    void define(TokenSpan definition);
    void undefine(const std::string& name) { macros_.erase(name); }
    bool is_defined(const std::string& name) const { return macros_.contains(name); }

    /// An unknown name counts as 0, as it does for the compiler. Throws SourceError.
    bool holds(TokenSpan condition, int line, const std::function<bool(const std::string&)>& has_include) const;

private:
    struct Macro {
        std::optional<std::vector<std::string>> parameters;
        Tokens body;
    };
    class Expansion;

    std::map<std::string, Macro> macros_;
};

/// The value of a constant expression in which macros have been replaced. Throws SourceError.
long long evaluate(TokenSpan expression, int line);

}  // namespace poolcheck::header_tool
