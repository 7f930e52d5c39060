// Who brings an instance into play and takes it out: the actor itself, an adapter, or the pool.
#pragma once

#include "CoreMinimal.h"
#include "Pooling/CrimsonDefaultHandling.h"
#include "Pooling/ICrimsonPoolableAdapter.h"

class FCrimsonHandling {
public:
    explicit FCrimsonHandling(UClass* Class);

    bool IsDefault() const { return !bOwnHooks && !Adapter.IsValid(); }
    FCrimsonOnPoolableReleaseRequested* GetReleaseDelegate(AActor& Actor) const;

    /// With bJustSpawned, the actor was spawned at this transform for this use.
    void Activate(AActor& Actor, const FTransform& Transform, bool bJustSpawned);
    void Deactivate(AActor& Actor);

private:
    bool bOwnHooks;
    TSharedPtr<ICrimsonPoolableAdapter> Adapter;
    FCrimsonDefaultHandling Default;
};
