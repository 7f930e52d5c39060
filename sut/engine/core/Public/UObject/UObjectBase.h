#pragma once

#include "CoreTypes.h"

// The part of UObject that weak pointers need: its place in the object table.
class UObjectBase {
public:
    uint32 GetUniqueID() const { return static_cast<uint32>(InternalIndex); }

    int32 InternalIndex = INDEX_NONE;
};
