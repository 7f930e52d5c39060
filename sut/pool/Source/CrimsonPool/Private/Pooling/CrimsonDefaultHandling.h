// Parks an actor that knows nothing of pooling, and brings it back as if it had just been spawned.
#pragma once

#include "CoreMinimal.h"

class AActor;
class UActorComponent;

class FCrimsonDefaultHandling {
public:
    /// Only the first call counts. It comes after BeginPlay, which may hide the actor or stop its tick.
    void RememberFreshState(const AActor& Actor);

    void Activate(AActor& Actor, const FTransform& Transform) const;
    void Deactivate(AActor& Actor);

private:
    struct FFreshComponent {
        TWeakObjectPtr<UActorComponent> Component;
        bool bActive = false;
        bool bTicking = false;
        bool bSimulatingPhysics = false;
    };

    static void Restore(const FFreshComponent& Fresh);

    TArray<FFreshComponent> Components;
    float LifeSpan = 0;
    bool bHidden = false;
    bool bColliding = false;
    bool bTicking = false;
    bool bRemembered = false;
};
