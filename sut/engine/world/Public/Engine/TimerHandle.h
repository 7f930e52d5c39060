#pragma once

#include "CoreMinimal.h"

/// Names one timer. A handle stays valid after its timer has fired; only clearing or invalidating resets it.
struct FTimerHandle {
    bool IsValid() const { return Handle != 0; }
    void Invalidate() { Handle = 0; }
    bool operator==(const FTimerHandle&) const = default;
    friend uint32 GetTypeHash(const FTimerHandle& Timer) { return static_cast<uint32>(Timer.Handle); }

private:
    friend class FTimerManager;

    uint64 Handle = 0;
};
