// Finding classes, and making the ones that a project would make as Blueprints.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>
#include <vector>

class UClass;
class UObject;

namespace poolcheck::engine {

struct ClassOrigin {
    const char* cpp_name = "";  ///< With its prefix, as in "AMine".
    const char* module = "";
    const char* file = "";
    int line = 0;
    bool is_engine = false;  ///< Part of the engine, not of a game module.
};

/// For a class made at run time, that of its C++ class.
const ClassOrigin& origin_of(const UClass& type);

/// Every UCLASS and UINTERFACE in the program, by C++ name. Classes made at run time are left out.
const std::vector<UClass*>& all_classes();

/// "AMine" or "Mine"; null if there is none.
UClass* find_class(std::string_view name);

/// A subclass with the C++ type, the name and the very default object of `parent`. One pair of arguments always
/// gives the same class.
UClass* make_subclass(UClass* parent, std::size_t ordinal);

/// The class that `type` was made from by make_subclass, or else `type`.
UClass* original_class(UClass* type);

/// Stands in for a data-only Blueprint: `set_defaults` runs on each instance right after its constructor.
/// Every call makes a class, which lasts as long as the process.
UClass* make_blueprint(UClass* parent, std::string_view name, std::function<void(UObject&)> set_defaults);

}  // namespace poolcheck::engine
