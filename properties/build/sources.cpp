#include "build/sources.h"

#include <algorithm>
#include <filesystem>
#include <set>

#include "build/editor_modules.h"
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

// Mine.h and Mine.cpp lie side by side, or at the same place under a module's Public and Private folders.
std::vector<std::string> companions_of(const std::string& file) {
    const std::string base = std::filesystem::path(file).replace_extension().string();
    const std::string extension = header_tool::is_header(file) ? ".cpp" : ".h";
    std::vector<std::string> candidates{base + extension};
    for (const std::string from : {"/Public/", "/Private/", "/Classes/"}) {
        for (const char* to : {"/Public/", "/Private/", "/Classes/"}) {
            if (const std::size_t at = base.rfind(from); at != std::string::npos) {
                candidates.push_back(std::string(base).replace(at, from.size(), to) + extension);
            }
        }
    }
    std::erase_if(candidates, [](const std::string& path) { return !header_tool::is_file(path); });
    return candidates;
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
        paths.insert(path);
        if (is_folder) {
            const std::vector<std::string> editor = editor_module_folders(path);
            sources.excluded.insert(sources.excluded.end(), editor.begin(), editor.end());
        } else {
            const std::vector<std::string> companions = companions_of(path);
            paths.insert(companions.begin(), companions.end());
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
