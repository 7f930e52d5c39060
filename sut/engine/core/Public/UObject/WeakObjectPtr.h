#pragma once

#include "CoreTypes.h"
#include "UObject/UObjectBase.h"
#include "engine/object_table.h"

// Reads as null once its object is destroyed. All-zero memory is a null pointer.
struct FWeakObjectPtr {
    FWeakObjectPtr() = default;
    FWeakObjectPtr(const UObjectBase* Object);

    UObject* Get(bool bEvenIfGarbage = false) const {
        if (ObjectSerialNumber == 0) {
            return nullptr;
        }
        const auto& Slot = poolcheck::engine::object_slot(ObjectIndex);
        return Slot.serial == ObjectSerialNumber && (bEvenIfGarbage || !Slot.garbage) ? Slot.object : nullptr;
    }
    UObject* GetEvenIfUnreachable() const { return Get(true); }
    bool IsValid(bool bEvenIfGarbage = false, bool /*bThreadsafeTest*/ = false) const {
        return Get(bEvenIfGarbage) != nullptr;
    }
    bool IsStale(bool bIncludingGarbage = true, bool /*bThreadsafeTest*/ = false) const {
        return !IsExplicitlyNull() && !IsValid(!bIncludingGarbage);
    }
    bool IsExplicitlyNull() const { return ObjectSerialNumber == 0; }
    bool HasSameIndexAndSerialNumber(const FWeakObjectPtr& Other) const {
        return ObjectSerialNumber == Other.ObjectSerialNumber;
    }
    void Reset() { *this = FWeakObjectPtr(); }

    // Any two pointers that read as null are equal.
    bool operator==(const FWeakObjectPtr& Other) const {
        return HasSameIndexAndSerialNumber(Other) || (!IsValid() && !Other.IsValid());
    }
    friend uint32 GetTypeHash(const FWeakObjectPtr& Pointer) { return Pointer.ObjectSerialNumber; }

private:
    int32 ObjectIndex = 0;
    uint32 ObjectSerialNumber = 0;
};
