#include "build/sources.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "build/editor_modules.h"
#include "build/related_files.h"
#include "header_tool/files.h"
#include "run/bad_input.h"
#include "text/spelling.h"

namespace poolcheck {
namespace {

void make_absolute(std::vector<std::string>& paths, const std::string& option) {
    for (std::string& path : paths) {
        if (!header_tool::is_file(path) && !header_tool::is_folder(path)) {
            throw BadInput(option + "there is no file or folder " + printable(path));
        }
        path = std::filesystem::canonical(path).string();
    }
}

}  // namespace

Sources resolve_sources(Sources sources) {
    make_absolute(sources.paths, "");
    make_absolute(sources.excluded, "--exclude: ");
    make_absolute(sources.stand_ins, "--stand-ins: ");

    std::set<std::string> paths;
    for (std::string path : sources.paths) {
        if (path.ends_with(".uplugin") || path.ends_with(".uproject")) {
            path = header_tool::folder_of(path);
        }
        const bool is_folder = header_tool::is_folder(path);
        if (!is_folder && !header_tool::is_header(path) && !header_tool::is_translation_unit(path)) {
            throw BadInput(printable(path) + " is not C++ source" + (path.ends_with(".trace") ? "; use --replay" : ""));
        }
        if (is_folder) {
            paths.insert(path);
            const std::vector<std::string> editor = editor_module_folders(path);
            sources.excluded.insert(sources.excluded.end(), editor.begin(), editor.end());
        } else {
            add_with_related_files(path, sources.excluded, paths);
        }
    }
    sources.paths.assign(paths.begin(), paths.end());

    for (const std::string& folder : sources.stand_ins) {
        if (!header_tool::is_folder(folder)) {
            throw BadInput("--stand-ins: " + printable(folder) + " is not a folder");
        }
        // It is a module of its own, even if it lies among the game's folders.
        sources.excluded.push_back(folder);
    }
    return sources;
}

std::vector<std::string> code_files_of(const Sources& sources) {
    std::set<std::string> files;
    for (const std::string& path : sources.paths) {
        const auto found = header_tool::is_folder(path) ? header_tool::source_files_below(path) : std::vector{path};
        files.insert(found.begin(), found.end());
    }
    for (const std::string& excluded : sources.excluded) {
        std::erase_if(files, [&](const std::string& file) { return header_tool::is_within(file, excluded); });
    }
    return {files.begin(), files.end()};
}

}  // namespace poolcheck
