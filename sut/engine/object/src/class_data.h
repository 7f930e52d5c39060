#pragma once

#include <deque>
#include <functional>

#include "engine/builders.h"

namespace poolcheck::engine {

struct ImplementedInterface {
    UClass* type;
    std::size_t offset;
};

struct ClassData {
    ClassOrigin origin;
    std::size_t size = 0;
    std::size_t alignment = 1;
    ClassBuilder::Constructor constructor = nullptr;  ///< Null for a class with pure virtual functions.
    ClassBuilder::ReferenceReporter report_references = nullptr;
    std::vector<std::function<void(UObject&)>> set_defaults;  ///< Of it and its parents that are Blueprints.
    std::vector<ImplementedInterface> interfaces;             ///< Inherited ones too.

    Type own_members;  ///< With those of its bases that are not UObjects.
    std::deque<Function> own_functions;

    // Put together on first use: at start-up a base's description may not have been given yet.
    bool is_linked = false;
    std::vector<Property> linked_members;
    std::vector<const Property*> properties;
    std::vector<const Property*> references;  ///< The UPROPERTYs that may hold an object.
    std::vector<const Function*> functions;

    UObject* default_object = nullptr;
    std::vector<UClass*> subclasses;  ///< By make_subclass's ordinal. They share this very ClassData.
    UClass* owner = nullptr;

    int names_made = 0;
    std::uint64_t names_epoch = 0;
};

const std::vector<const Property*>& references_of(const UClass& type);

/// Those made by make_blueprint, oldest first.
const std::vector<UClass*>& blueprint_classes();

}  // namespace poolcheck::engine
