// The generated code for UFUNCTIONs.
#pragma once

#include "header_tool/declarations.h"

namespace poolcheck::header_tool {

/// Statements that describe the record's functions to a ClassBuilder named `builder`.
std::string describe_functions(const Record& record);

/// The bodies of events, RPCs and Execute_X, which the game declares and never defines.
std::string define_functions(const Record& record);

}  // namespace poolcheck::header_tool
