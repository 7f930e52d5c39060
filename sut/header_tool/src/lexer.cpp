#include "header_tool/lexer.h"

#include "header_tool/source_error.h"

namespace poolcheck::header_tool {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_word_letter(char letter) {
    return is_digit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           static_cast<unsigned char>(letter) >= 0x80;
}

class Lexer {
public:
    explicit Lexer(std::string_view source) {
        int line = 1;
        for (std::size_t at = 0; at < source.size(); ++at) {
            // Compilers join the lines even if blanks follow the backslash.
            const std::size_t next = source[at] == '\\' ? source.find_first_not_of(" \t", at + 1) : source.size();
            if (next < source.size() && source[next] == '\n') {
                at = next;
            } else {
                text_ += source[at];
                lines_.push_back(line);
            }
            line += source[at] == '\n' ? 1 : 0;
        }
    }

    Tokens run() {
        Tokens tokens;
        bool starts_line = true;
        bool follows_space = false;
        while (at_ < text_.size()) {
            starts_line = starts_line || peek() == '\n';
            if (skip_blank_or_comment()) {
                follows_space = true;
                continue;
            }
            const std::size_t start = at_;
            const Token::Kind kind = scan();
            tokens.push_back({kind, text_.substr(start, at_ - start), lines_[start], starts_line, follows_space});
            starts_line = follows_space = false;
        }
        return tokens;
    }

private:
    char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

    void skip_past(const std::string& closer, std::size_t from, const char* what) {
        const std::size_t found = text_.find(closer, from);
        if (found == std::string::npos) {
            throw SourceError(lines_[at_], std::string("this ") + what + " never ends");
        }
        at_ = found + closer.size();
    }

    bool skip_blank_or_comment() {
        if (static_cast<unsigned char>(peek()) <= ' ') {
            ++at_;
        } else if (peek() == '/' && peek(1) == '/') {
            at_ = std::min(text_.find('\n', at_), text_.size());
        } else if (peek() == '/' && peek(1) == '*') {
            skip_past("*/", at_ + 2, "comment");
        } else {
            return false;
        }
        return true;
    }

    Token::Kind scan() {
        if (is_digit(peek())) {
            while (is_word_letter(peek()) || peek() == '.' || (peek() == '\'' && is_word_letter(peek(1)))) {
                ++at_;
            }
            return Token::Kind::number;
        }
        if (is_word_letter(peek())) {
            return scan_word();
        }
        if (peek() == '"' || peek() == '\'') {
            scan_quoted();
            return Token::Kind::literal;
        }
        at_ += peek() == ':' && peek(1) == ':' ? 2 : 1;
        return Token::Kind::symbol;
    }

    Token::Kind scan_word() {
        const std::size_t start = at_;
        while (is_word_letter(peek())) {
            ++at_;
        }
        const std::string_view word = std::string_view(text_).substr(start, at_ - start);
        if (peek() != '"' || !(word == "R" || word == "LR" || word == "uR" || word == "UR" || word == "u8R")) {
            return Token::Kind::word;
        }
        const std::size_t open = std::min(text_.find('(', at_), text_.size());
        skip_past(')' + text_.substr(at_ + 1, open - at_ - 1) + '"', open, "raw string");
        return Token::Kind::literal;
    }

    // An open quote ends with its line: prose after #pragma region or under #if 0 has apostrophes.
    void scan_quoted() {
        const char quote = text_[at_++];
        while (at_ < text_.size() && peek() != '\n') {
            const char letter = text_[at_++];
            if (letter == quote) {
                return;
            }
            if (letter == '\\' && at_ < text_.size()) {
                ++at_;
            }
        }
    }

    std::string text_;
    std::vector<int> lines_;  // For each character of text_.
    std::size_t at_ = 0;
};

}  // namespace

Tokens lex(std::string_view text) {
    return Lexer(text).run();
}

std::string spell(TokenSpan tokens) {
    std::string text;
    for (const Token& token : tokens) {
        if (!text.empty() && (token.follows_space || (token.is_word() && is_word_letter(text.back())))) {
            text += ' ';
        }
        text += token.text;
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

}  // namespace poolcheck::header_tool
