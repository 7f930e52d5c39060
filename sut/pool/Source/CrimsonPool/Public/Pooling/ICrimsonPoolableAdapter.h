// The hooks of ICrimsonPoolable, supplied from outside for a class that cannot be edited.
#pragma once

#include "CoreMinimal.h"
#include "Pooling/ICrimsonPoolable.h"

class AActor;

/// One adapter serves every instance of its class, in every world. Like the interface, it replaces default handling.
class ICrimsonPoolableAdapter {
public:
    virtual ~ICrimsonPoolableAdapter() = default;

    virtual void OnAcquiredFromPool(AActor* Actor, const FTransform& Transform) = 0;
    virtual void OnReleasedToPool(AActor* Actor) = 0;
    virtual FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate(AActor* /*Actor*/) { return nullptr; }
};
