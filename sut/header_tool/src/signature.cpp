#include "signature.h"

namespace poolcheck::header_tool {

std::string parameter_list(const Function& function, const std::string& first) {
    std::string list = first;
    for (const Parameter& parameter : function.parameters) {
        list += (list.empty() ? "" : ", ") + parameter.type + " " + parameter.name;
    }
    return list;
}

std::string signature(const Function& function, const std::string& name, const std::string& result) {
    return "auto " + name + "(" + parameter_list(function) + ")" + (function.is_const ? " const" : "") + " -> " +
           result;
}

std::string execute_signature(const Function& function, const std::string& prefix) {
    const std::string object = function.is_const ? "const UObject* poolcheck_object" : "UObject* poolcheck_object";
    return "auto " + prefix + "Execute_" + function.name + "(" + parameter_list(function, object) + ") -> " +
           function.result;
}

bool needs_implementation(const Record& record, const Function& function) {
    return function.has_implementation() && !record.declared_functions.contains(function.name + "_Implementation");
}

bool needs_validation(const Record& record, const Function& function) {
    return function.has("withvalidation") && !record.declared_functions.contains(function.name + "_Validate");
}

}  // namespace poolcheck::header_tool
