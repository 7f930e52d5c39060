#include <algorithm>

#include "build/missing_names.h"

namespace poolcheck {
namespace {

constexpr std::size_t most_other_errors = 12;
constexpr std::size_t widest_aligned_name = 64;

std::string list_section(const std::string& title, const std::vector<std::string>& rows) {
    if (rows.empty()) {
        return "";
    }
    std::string text = "\n" + title + ":\n";
    for (const std::string& row : rows) {
        text += "  " + row + "\n";
    }
    return text;
}

// What is missing is the work to be done, so it is listed whole. Other errors mostly follow from the first few.
std::vector<std::string> first_few(std::vector<std::string> errors) {
    if (const std::size_t count = errors.size(); count > most_other_errors) {
        errors.resize(most_other_errors);
        errors.push_back("and " + std::to_string(count - most_other_errors) + " more");
    }
    return errors;
}

std::vector<std::string> rows_of(const std::vector<MissingName>& names) {
    std::size_t width = 0;
    for (const MissingName& missing : names) {
        width = missing.name.size() > widest_aligned_name ? width : std::max(width, missing.name.size());
    }
    std::vector<std::string> rows;
    for (const auto& [name, places] : names) {
        std::string& row = rows.emplace_back(name);
        if (!places.empty()) {
            row.resize(std::max(width, name.size()) + 2, ' ');
            row += places.front();
        }
        if (places.size() > 1) {
            row += " and " + std::to_string(places.size() - 1) + " more";
        }
    }
    return rows;
}

}  // namespace

std::string describe_build_errors(const BuildErrors& errors, const std::string& log_file) {
    std::string text = "the code does not build against poolcheck's engine, which is a subset of Unreal\n" +
                       list_section("Missing includes", rows_of(errors.includes)) +
                       list_section("Missing names", rows_of(errors.names)) +
                       list_section("Declared, but defined in none of the files given", rows_of(errors.undefined));
    const bool lacks_something = !errors.includes.empty() || !errors.names.empty() || !errors.undefined.empty();
    text += list_section(lacks_something ? "Other errors, which may follow from those" : "Errors",
                         first_few(errors.others));
    if (lacks_something) {
        text +=
            "\nFor what is yours:        add its file or folder to the command.\n"
            "To leave a file out:      --exclude PATH\n"
            "To supply it yourself:    --stand-ins DIR, a folder with your own headers under the same paths.\n"
            "                          Every file sees DIR/StandIns.h without including it.\n";
    }
    return text + "\nThe compiler's whole output is in " + log_file;
}

}  // namespace poolcheck
