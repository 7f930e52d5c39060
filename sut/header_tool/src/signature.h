// Spelling the functions that the tool declares and defines.
#pragma once

#include "header_tool/declarations.h"

namespace poolcheck::header_tool {

/// "int32 Count, float Seconds", after `first` if that is given.
std::string parameter_list(const Function& function, const std::string& first = "");

/// "auto NAME(int32 Count) const -> RESULT". The result comes last so that it is looked up in the class.
std::string signature(const Function& function, const std::string& name, const std::string& result);

/// That of an interface's static Execute_X, with `prefix` before the name.
std::string execute_signature(const Function& function, const std::string& prefix);

/// The tool supplies X_Implementation and X_Validate only where the class does not declare them itself.
bool needs_implementation(const Record& record, const Function& function);
bool needs_validation(const Record& record, const Function& function);

}  // namespace poolcheck::header_tool
