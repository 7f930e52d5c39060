#pragma once

#include "CoreMinimal.h"

/// The names of the most used built-in collision profiles.
struct UCollisionProfile {
    static const FName NoCollision_ProfileName;
    static const FName BlockAll_ProfileName;
    static const FName BlockAllDynamic_ProfileName;
    static const FName PhysicsActor_ProfileName;
    static const FName Pawn_ProfileName;
    static const FName Vehicle_ProfileName;
    static const FName CustomCollisionProfileName;
};
