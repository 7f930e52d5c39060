#include "build/missing_names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <optional>
#include <set>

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

struct CompilerError {
    std::string file;
    std::size_t line = 0;
    std::string message;

    std::string place() const { return shortest_path(file) + ":" + std::to_string(line); }
    std::vector<std::string> words() const {
        const std::vector<std::string> lines = read_lines(file);
        return identifiers_in(line >= 1 && line <= lines.size() ? lines[line - 1] : "");
    }
};

// "FILE:LINE:COLUMN: error: MESSAGE". The column is missing from some.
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

// GCC quotes with curly marks in a UTF-8 locale.
std::string with_plain_quotes(std::string_view output) {
    std::string text;
    for (std::size_t at = 0; at < output.size(); ++at) {
        const bool curly = output.substr(at, 3) == "\u2018" || output.substr(at, 3) == "\u2019";
        text += curly || output[at] == '`' ? '\'' : output[at];
        at += curly ? 2 : 0;
    }
    return text;
}

void note_missing(std::vector<MissingName>& list, const std::string& name, const std::string& place) {
    auto entry = std::find_if(list.begin(), list.end(), [&](const MissingName& each) { return each.name == name; });
    if (entry == list.end()) {
        entry = list.insert(entry, {name, {}});
    }
    if (!place.empty() && std::count(entry->places.begin(), entry->places.end(), place) == 0) {
        entry->places.push_back(place);
    }
}

// One missing type leaves the variables of that type undeclared, and one missing base class leaves all that would be
// inherited so. This sorts the causes from what follows from them.
class ErrorSorter {
public:
    explicit ErrorSorter(BuildErrors& errors) : errors_(errors) {}

    void add(const CompilerError& error) {
        const std::string name = missing_name_in(error);
        const std::vector<std::string> words = error.words();
        const std::string base = base_class_in(error, words);
        if (!base.empty()) {
            note_missing(errors_.names, base, error.place());
            broken_files_.insert(stem_of(error.file));
            return;
        }
        const bool follows = broken_files_.contains(stem_of(error.file)) || follows_from_earlier(name);
        if (!follows && !name.empty()) {
            note_missing(errors_.names, name, error.place());
            note_undeclared(name, words);
        } else if (!follows && !seen_places_.contains(error.place())) {
            errors_.others.push_back(error.place() + ": " + error.message);
        }
        seen_places_.insert(error.place());
    }

private:
    static std::string stem_of(const std::string& file) {
        const std::string name = file.substr(file.rfind('/') + 1);
        return name.substr(0, name.find('.'));
    }

    static std::string base_class_in(const CompilerError& error, const std::vector<std::string>& words) {
        const auto access = std::find(words.begin(), words.end(), "public");
        const bool is_base = error.message.starts_with("expected class-name") || error.message == "expected class name";
        if (!is_base) {
            return "";
        }
        if (access != words.end() && access + 1 != words.end()) {
            return error.message.ends_with("'{' token") ? words.back() : access[1];
        }
        // GCC points at the brace, which is often on a line of its own.
        const std::vector<std::string> above = CompilerError{error.file, error.line - 1, ""}.words();
        return above.empty() ? "" : above.back();
    }

    bool follows_from_earlier(const std::string& name) const {
        return undeclared_.contains(name.substr(name.rfind(':') + 1));
    }

    // In "UWidget* Label;" the word after the missing type is what that line should have declared.
    void note_undeclared(const std::string& name, const std::vector<std::string>& words) {
        const auto type = std::find(words.begin(), words.end(), name);
        const bool looks_like_type = name.size() > 1 && std::isupper(static_cast<unsigned char>(name[1])) != 0;
        if (looks_like_type && type != words.end() && type + 1 != words.end()) {
            undeclared_.insert(type[1]);
        }
    }

    BuildErrors& errors_;
    std::set<std::string> undeclared_;
    std::set<std::string> broken_files_;
    std::set<std::string> seen_places_;
};

}  // namespace

BuildErrors read_build_errors(std::string_view output, std::string_view missing_includes) {
    BuildErrors errors;
    for (const std::string& line : lines_of(missing_includes)) {
        const std::size_t end = line.rfind(": ");
        note_missing(errors.includes, line.substr(end + 2), shortest_path(line.substr(0, end)));
    }
    ErrorSorter sorter(errors);
    for (const std::string& line : lines_of(with_plain_quotes(output))) {
        if (const auto by_ld = match_message(line, "undefined reference to '@'")) {
            note_missing(errors.undefined, by_ld->name, "");
        } else if (const auto by_lld = match_message(line + "\n", "undefined symbol: @\n")) {
            note_missing(errors.undefined, by_lld->name, "");
        } else if (const auto error = parse_error(line)) {
            const std::size_t end = error->message.find(": No such file or directory");
            end != std::string::npos ? note_missing(errors.includes, error->message.substr(0, end), error->place())
                                     : sorter.add(*error);
        } else if (line.find("multiple definition of") != std::string::npos ||
                   line.find("duplicate symbol") != std::string::npos) {
            errors.others.push_back(line);
        }
    }
    return errors;
}

}  // namespace poolcheck
