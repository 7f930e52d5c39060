// For an actor that brings itself into play and takes itself out again.
#pragma once

#include "CoreMinimal.h"
#include "UObject/Interface.h"

#include "ICrimsonPoolable.generated.h"

class AActor;

DECLARE_MULTICAST_DELEGATE_OneParam(FCrimsonOnPoolableReleaseRequested, AActor*);

UINTERFACE(MinimalAPI, Blueprintable)
class UCrimsonPoolable : public UInterface {
    GENERATED_BODY()
};

/// Replaces the pool's default handling: transform, visibility, collision, tick and components are all up to the actor,
/// from its first use on. The pool still sets owner, instigator and net dormancy.
class CRIMSONPOOL_API ICrimsonPoolable {
    GENERATED_BODY()

public:
    /// Runs for every use. Set all per-use state here, and turn collision on last: an overlap may end the use at once.
    UFUNCTION(BlueprintNativeEvent, Category = "Pooling")
    void OnAcquiredFromPool(const FTransform& Transform);

    /// Runs however the use ends, so it cannot assume that the actor had finished. Prewarming runs it too.
    UFUNCTION(BlueprintNativeEvent, Category = "Pooling")
    void OnReleasedToPool();

    /// Broadcasting this, with the actor, on the machine that owns the pool releases the current use.
    virtual FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate() { return nullptr; }
};
