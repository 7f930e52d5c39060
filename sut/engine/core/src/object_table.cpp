#include "engine/object_table.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "Misc/AssertionMacros.h"
#include "UObject/WeakObjectPtr.h"

namespace poolcheck::engine {
namespace {

struct ObjectTable {
    std::vector<ObjectSlot> slots;
    std::vector<std::int32_t> free_indices;  // A heap, lowest first.
    std::uint32_t last_serial = 0;
};

// Never destroyed: static weak pointers may be read while the program exits.
ObjectTable& object_table() {
    static auto* const table = new ObjectTable;
    return *table;
}

}  // namespace

std::int32_t add_object(UObject* object) {
    ObjectTable& table = object_table();
    std::int32_t index = object_table_size();
    if (table.free_indices.empty()) {
        table.slots.emplace_back();
        detail::object_slots = table.slots.data();
        ++detail::object_slot_count;
    } else {
        std::pop_heap(table.free_indices.begin(), table.free_indices.end(), std::greater<>());
        index = table.free_indices.back();
        table.free_indices.pop_back();
    }
    // Zero stands for null, so it is skipped when the count wraps.
    table.last_serial = std::max(table.last_serial + 1, 1U);
    table.slots[index] = {object, table.last_serial, false};
    return index;
}

void set_object_garbage(std::int32_t index, bool garbage) {
    object_table().slots[index].garbage = garbage;
}

void remove_object(std::int32_t index) {
    ObjectTable& table = object_table();
    check(table.slots[index].object != nullptr);
    table.slots[index] = {};
    table.free_indices.push_back(index);
    std::push_heap(table.free_indices.begin(), table.free_indices.end(), std::greater<>());
}

}  // namespace poolcheck::engine

FWeakObjectPtr::FWeakObjectPtr(const UObjectBase* Object) {
    if (Object != nullptr) {
        ObjectIndex = Object->InternalIndex;
        checkf(ObjectIndex >= 0 && ObjectIndex < poolcheck::engine::object_table_size(),
               "a weak pointer was made from an object that no longer exists");
        ObjectSerialNumber = poolcheck::engine::object_slot(ObjectIndex).serial;
    }
}
