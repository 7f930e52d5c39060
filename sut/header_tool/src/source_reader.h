// Reads a module's files in the order in which a compiler would meet them, so that macros carry over.
#pragma once

#include <map>

#include "header_tool/declarations.h"
#include "header_tool/encoding.h"
#include "header_tool/preprocessor.h"
#include "source_tree.h"

namespace poolcheck::header_tool {

struct ResolvedInclude {
    Include include;
    IncludeTarget target;  ///< For X.generated.h, that name alone.
};

struct SourceFile {
    SourceText source;
    std::vector<ResolvedInclude> includes;
    std::set<std::string> export_macros;
    Header header;
    bool is_reflected = false;  ///< It includes its X.generated.h.
};

struct ModuleSource {
    std::map<std::string, SourceFile> files;
    std::vector<std::string> errors;
};

ModuleSource read_module(const SourceTree& tree, const Options& options);

std::string generated_name(const std::string& header_path);

}  // namespace poolcheck::header_tool
