// The table of live objects that weak pointers resolve through. The object layer fills it.
#pragma once

#include <cstdint>

class UObject;

namespace poolcheck::engine {

struct ObjectSlot {
    UObject* object = nullptr;  // Null while the slot is free.
    std::uint32_t serial = 0;   // Never repeats, so a weak pointer kept from an earlier case stays null.
    bool garbage = false;       // Destroyed, but not yet collected.
};

// Takes the lowest free index, so indices restart once a case's objects are gone. The caller stores it in
// UObjectBase::InternalIndex.
std::int32_t add_object(UObject* object);
void set_object_garbage(std::int32_t index, bool garbage = true);
void remove_object(std::int32_t index);

namespace detail {
inline ObjectSlot* object_slots = nullptr;
inline std::int32_t object_slot_count = 0;
}  // namespace detail

inline std::int32_t object_table_size() {
    return detail::object_slot_count;
}

// `index` must be below object_table_size(). The reference lasts until the next add_object.
inline const ObjectSlot& object_slot(std::int32_t index) {
    return detail::object_slots[index];
}

}  // namespace poolcheck::engine
