#include "build/compiler_messages.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>

#include "build/lines.h"
#include "text/files.h"

namespace poolcheck {
namespace {

// A message names something that is missing if it holds one of these, where @ is the name, # its class, and * anything.
constexpr std::array missing_name_patterns{
    // GCC
    "'@' was not declared in this scope",
    "'@' does not name a type",
    "'@' has not been declared",
    "'@' is not a member of '*' {aka '#'}",
    "'@' is not a member of '#'",
    "'@' in '#' does not name a type",
    "'#'* has no member named '@'",
    "there are no arguments to '@' that depend",
    "'@' marked 'override', but does not override",
    "aggregate '@ *' has incomplete type",
    // Clang
    "use of undeclared identifier '@'",
    "unknown type name '@'",
    "no template named '@'",
    "no member named '@' in '#'",
    "no type named '@' in '#'",
    // Both
    "incomplete type '@'",
};

struct Captures {
    std::string name;
    std::string owner;
};

std::optional<Captures> match_message(std::string_view message, std::string_view pattern) {
    Captures captures;
    std::string skipped;
    std::string* open = &skipped;
    while (!pattern.empty()) {
        const std::string_view literal = pattern.substr(0, pattern.find_first_of("@#*"));
        const std::size_t at = message.find(literal);
        if (at == std::string_view::npos) {
            return std::nullopt;
        }
        *open = message.substr(0, at);
        message.remove_prefix(at + literal.size());
        pattern.remove_prefix(literal.size());
        if (!pattern.empty()) {
            open = pattern[0] == '#' ? &captures.owner : &skipped;
            open = pattern[0] == '@' ? &captures.name : open;
            pattern.remove_prefix(1);
        }
    }
    return captures;
}

// "const class TArray<int>" gives "TArray", and "virtual void AMine::Tick(float)" gives "AMine::Tick".
std::string bare_name(std::string text) {
    text = text.substr(0, text.find_first_of("(<'"));
    return text.substr(text.find_last_of(" *&") + 1);
}

std::vector<std::string> identifiers_in(std::string_view line) {
    std::vector<std::string> words(1);
    for (const char letter : line.substr(0, line.find("//"))) {
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') {
            words.back() += letter;
        } else {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

}  // namespace

std::string CompilerError::place() const {
    return shortest_path(file) + ":" + std::to_string(line);
}

std::vector<std::string> CompilerError::words() const {
    const std::vector<std::string> lines = read_lines(file);
    return identifiers_in(line >= 1 && line <= lines.size() ? lines[line - 1] : "");
}

// GCC quotes with curly marks in a UTF-8 locale.
std::vector<std::string> message_lines(std::string_view output) {
    std::string text;
    for (std::size_t at = 0; at < output.size(); ++at) {
        const bool curly = output.substr(at, 3) == "\u2018" || output.substr(at, 3) == "\u2019";
        text += curly || output[at] == '`' ? '\'' : output[at];
        at += curly ? 2 : 0;
    }
    return lines_of(text);
}

std::optional<CompilerError> parse_error(const std::string& line) {
    const std::size_t mark = std::min(line.find(": error: "), line.find(": fatal error: "));
    if (mark == std::string::npos) {
        return std::nullopt;
    }
    CompilerError error{line.substr(0, mark), 0, line.substr(line.find("error: ", mark) + 7)};
    for (int field = 0; field < 2; ++field) {
        const std::size_t colon = error.file.find_last_not_of("0123456789");
        if (colon != std::string::npos && error.file[colon] == ':') {
            error.line = std::strtoul(error.file.c_str() + colon + 1, nullptr, 10);
            error.file.resize(colon);
        }
    }
    return error.line == 0 ? std::nullopt : std::optional(error);
}

std::string missing_name_in(const CompilerError& error) {
    for (const char* pattern : missing_name_patterns) {
        if (const auto found = match_message(error.message, pattern)) {
            return (found->owner.empty() ? "" : bare_name(found->owner) + "::") + bare_name(found->name);
        }
    }
    return "";
}

std::string missing_base_class_in(const CompilerError& error) {
    if (!error.message.starts_with("expected class-name") && error.message != "expected class name") {
        return "";
    }
    const std::vector<std::string> words = error.words();
    const auto access = std::find(words.begin(), words.end(), "public");
    if (access != words.end() && access + 1 != words.end()) {
        return error.message.ends_with("'{' token") ? words.back() : access[1];
    }
    // GCC points at the brace, which is often on a line of its own.
    const std::vector<std::string> above = CompilerError{error.file, error.line - 1, ""}.words();
    return above.empty() ? "" : above.back();
}

std::string missing_include_in(const CompilerError& error) {
    const auto by_gcc = match_message("'" + error.message, "'@: No such file or directory");
    return (by_gcc ? by_gcc : match_message(error.message, "'@' file not found")).value_or(Captures()).name;
}

std::string undefined_symbol_in(const std::string& line) {
    const auto by_ld = match_message(line, "undefined reference to '@'");
    return (by_ld ? by_ld : match_message(line + "\n", "undefined symbol: @\n")).value_or(Captures()).name;
}

}  // namespace poolcheck
