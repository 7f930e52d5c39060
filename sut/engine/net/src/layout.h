// The replicated fields of a class: the units in which changes are found, sent and lost.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "UObject/CoreNet.h"
#include "engine/reflection.h"

class UClass;
class UObject;

namespace poolcheck::engine {

// A whole property, or one member of a plain struct.
struct Field {
    enum class Kind : std::uint8_t {
        plain,
        serialized,  // A struct with its own NetSerialize.
        movement,    // AActor::ReplicatedMovement.
        presence,    // Whether a component exists. It has no property.
    };

    Kind kind = Kind::plain;
    const Property* property = nullptr;
    const Property* member = nullptr;  // The property itself, unless that is a plain struct.
    std::size_t container_offset = 0;  // Of the struct that holds `member`, within the object.
    std::size_t shadow_offset = 0;
    // This field's position among those of its property, and how many they are.
    std::size_t member_index = 0;
    std::size_t member_count = 1;

    ELifetimeCondition condition = COND_None;
    bool notify_always = false;
    const Function* rep_notify = nullptr;
    // For the engine's own fields: whether it replicates at present, and what a client does when it has changed.
    bool (*is_active)(const UObject& object) = nullptr;
    void (*engine_notify)(UObject& object, const Value& previous) = nullptr;

    const void* container(const UObject& object) const;
    void* container(UObject& object) const;
    Value read(const UObject& object) const { return member->read(container(object)); }
    // Whether equal bytes mean equal values, and so give a comparison that allocates nothing.
    bool has_plain_bytes() const { return member != nullptr && !member->is_bit_field() && member->type->is_trivial; }
    const void* bytes(const UObject& object) const { return member->address(container(object)); }
};

struct Layout {
    std::vector<Field> fields;
    std::size_t shadow_size = 0;
};

// Of an actor or component class. Built on first use and kept for the life of the process.
const Layout& layout_of(UClass& type);

// What the engine itself replicates of an actor or a component, as whole properties.
std::vector<Field> engine_fields_of(const UClass& type);

}  // namespace poolcheck::engine
