#pragma once

#include "CoreTypes.h"

// The part of UObject that weak pointers need: its place in the object table.
class UObjectBase {
public:
    uint32 GetUniqueID() const { return CaseId != 0 ? CaseId : static_cast<uint32>(InternalIndex); }

    int32 InternalIndex = INDEX_NONE;
    // Not part of Unreal. An index depends on what earlier cases have left, so the objects of a case are counted anew.
    uint32 CaseId = 0;
};
