// How a class says which of its properties replicate, and to whom.
#pragma once

#include "UObject/Object.h"

enum ELifetimeCondition : int {
    COND_None,
    COND_InitialOnly,
    COND_OwnerOnly,
    COND_SkipOwner,
    COND_SimulatedOnly,
    COND_AutonomousOnly,
    COND_SimulatedOrPhysics,
    COND_InitialOrOwner,
    COND_Custom,
    COND_ReplayOrOwner,
    COND_ReplayOnly,
    COND_SimulatedOnlyNoReplay,
    COND_SimulatedOrPhysicsNoReplay,
    COND_SkipReplay,
    COND_Dynamic,
    COND_Never,
    COND_Max,
};

enum ELifetimeRepNotifyCondition : int { REPNOTIFY_OnChanged, REPNOTIFY_Always };

struct FLifetimeProperty {
    const poolcheck::engine::Property* Property = nullptr;
    ELifetimeCondition Condition = COND_None;
    ELifetimeRepNotifyCondition RepNotifyCondition = REPNOTIFY_OnChanged;
    bool bIsPushBased = false;
};

/// What NetSerialize is given to send object references with.
class UPackageMap {
public:
    bool SerializeObject(FArchive& Archive, UClass* Class, UObject*& Object);
};
