#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace poolcheck::header_tool {

struct Token {
    enum class Kind { word, number, literal, symbol, end };

    Kind kind = Kind::end;
    std::string text;  ///< A symbol is one character, or `::`.
    int line = 0;
    bool starts_line = false;
    bool follows_space = false;

    bool is(std::string_view spelling) const { return text == spelling; }
    bool is_word() const { return kind == Kind::word; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

/// Drops comments and joins lines that end in a backslash. Throws SourceError.
Tokens lex(std::string_view text);

/// The tokens as source text on one line.
std::string spell(TokenSpan tokens);

std::string lower_case(std::string_view text);

}  // namespace poolcheck::header_tool
