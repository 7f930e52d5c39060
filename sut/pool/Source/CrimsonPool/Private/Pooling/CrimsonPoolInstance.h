// What the pool knows of each actor and each class.
#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "GameFramework/Actor.h"
#include "Pooling/CrimsonHandling.h"
#include "UObject/ObjectKey.h"

struct FCrimsonClassPool;

enum class ECrimsonPoolState : uint8 { Spawning, InUse, Releasing, Parked, Forgotten };

struct FCrimsonPoolInstance {
    FCrimsonPoolInstance(AActor& InActor, FCrimsonClassPool& InPool);

    /// Null once the actor's destruction has begun.
    AActor* GetLiveActor() const;
    /// Keeps the class's count of uses in step.
    void SetState(ECrimsonPoolState NewState);

    TObjectKey<AActor> Key;
    TWeakObjectPtr<AActor> Actor;
    FCrimsonClassPool& Pool;
    FCrimsonHandling Handling;
    ECrimsonPoolState State = ECrimsonPoolState::Spawning;
    /// The number of its latest use among all the pool's, or 0 before the first.
    uint64 Use = 0;
    FTimerHandle ReleaseTimer;
};

struct FCrimsonClassPool {
    /// The instance parked last, whose memory and client copies are the likeliest to be warm. Null if there is none.
    TSharedPtr<FCrimsonPoolInstance> TakeParked();
    int32 CountParked() const;

    TArray<TSharedPtr<FCrimsonPoolInstance>> Parked;
    int32 NumInUse = 0;
    bool bWarnedOfNoDormancy = false;
};
