#pragma once

#include "header_tool/declarations.h"
#include "header_tool/lexer.h"

namespace poolcheck::header_tool {

/// Reads classes, structs and enums, and passes over everything else. Throws SourceError where a declaration that
/// carries one of Unreal's macros cannot be read or breaks one of their rules.
Header parse(const Tokens& tokens);

}  // namespace poolcheck::header_tool
