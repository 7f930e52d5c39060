#include "build/missing_names.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "build/compiler_messages.h"
#include "build/lines.h"
#include "header_tool/files.h"
#include "text/files.h"

namespace poolcheck {
namespace {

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
        const std::string place = error.place();
        const bool is_first_here = seen_places_.insert(place).second;
        const std::string name = missing_name_in(error);
        if (const std::string include = missing_include_in(error); !include.empty()) {
            note_missing(errors_.includes, include, place);
        } else if (const std::string base = missing_base_class_in(error); !base.empty()) {
            note_missing(errors_.names, base, place);
            broken_files_.insert(header_tool::stem_of(error.file));
        } else if (broken_files_.contains(header_tool::stem_of(error.file)) ||
                   undeclared_.contains(name.substr(name.rfind(':') + 1))) {
            return;
        } else if (!name.empty()) {
            note_missing(errors_.names, name, place);
            note_undeclared(name, error.words());
            std::erase_if(errors_.others, [&](const std::string& other) { return other.starts_with(place + ": "); });
        } else if (is_first_here) {
            errors_.others.push_back(place + ": " + error.message);
        }
    }

private:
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

BuildErrors read_build_errors(std::string_view output, std::string_view missing_includes,
                              const std::vector<std::string>& own_folders) {
    BuildErrors errors;
    for (const std::string& line : lines_of(missing_includes)) {
        const std::size_t end = line.rfind(": ");
        note_missing(errors.includes, line.substr(end + 2), shortest_path(line.substr(0, end)));
    }

    std::vector<CompilerError> in_users_files;
    std::vector<CompilerError> in_own_files;
    for (const std::string& line : message_lines(output)) {
        if (const std::string symbol = undefined_symbol_in(line); !symbol.empty()) {
            note_missing(errors.undefined, symbol, "");
        } else if (const auto error = parse_error(line)) {
            const auto holds_it = [&](const std::string& folder) {
                return header_tool::is_within(error->file, folder);
            };
            (std::any_of(own_folders.begin(), own_folders.end(), holds_it) ? in_own_files : in_users_files)
                .push_back(*error);
        } else if (line.find("multiple definition of") != std::string::npos ||
                   line.find("duplicate symbol") != std::string::npos) {
            errors.others.push_back(line);
        }
    }
    ErrorSorter sorter(errors);
    for (const CompilerError& error : in_users_files.empty() ? in_own_files : in_users_files) {
        sorter.add(error);
    }
    return errors;
}

}  // namespace poolcheck
