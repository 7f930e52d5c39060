#include "Pooling/CrimsonHandling.h"

#include "GameFramework/Actor.h"
#include "Pooling/CrimsonPoolAdapters.h"

FCrimsonHandling::FCrimsonHandling(UClass* Class)
    : bOwnHooks(Class->ImplementsInterface(UCrimsonPoolable::StaticClass())) {
    if (!bOwnHooks) {
        Adapter = FCrimsonPoolAdapters::Find(Class);
    }
}

FCrimsonOnPoolableReleaseRequested* FCrimsonHandling::GetReleaseDelegate(AActor& Actor) const {
    if (Adapter.IsValid()) {
        return Adapter->GetPoolReleaseDelegate(&Actor);
    }
    // Null for a Blueprint that implements the interface, which has no delegate to offer.
    ICrimsonPoolable* Poolable = Cast<ICrimsonPoolable>(&Actor);
    return Poolable != nullptr ? Poolable->GetPoolReleaseDelegate() : nullptr;
}

void FCrimsonHandling::Activate(AActor& Actor, const FTransform& Transform, bool bJustSpawned) {
    if (bOwnHooks) {
        ICrimsonPoolable::Execute_OnAcquiredFromPool(&Actor, Transform);
    } else if (Adapter.IsValid()) {
        Adapter->OnAcquiredFromPool(&Actor, Transform);
    } else if (bJustSpawned) {
        Default.RememberFreshState(Actor);
    } else {
        Default.Activate(Actor, Transform);
    }
}

void FCrimsonHandling::Deactivate(AActor& Actor) {
    if (bOwnHooks) {
        ICrimsonPoolable::Execute_OnReleasedToPool(&Actor);
    } else if (Adapter.IsValid()) {
        Adapter->OnReleasedToPool(&Actor);
    } else {
        Default.Deactivate(Actor);
    }
}
