// A projectile of which clients hear only four times a second, so its copies fly by themselves between updates.
#pragma once

#include "CoreMinimal.h"
#include "Projectile/CrimsonProjectile.h"

#include "Tracer.generated.h"

UCLASS()
class ATracer : public ACrimsonProjectile {
    GENERATED_BODY()

public:
    ATracer();

    /// Swells to its flying size, and launches.
    UFUNCTION(BlueprintCallable)
    void Fire();

    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void ForceNetUpdate() override;
    void SetActorHiddenInGame(bool bNewHidden) override;
    void PostRepNotifies() override;

    UPROPERTY()
    TObjectPtr<USceneComponent> Glow;

    /// Since the acquire hook.
    bool bUpdateForced = false;

private:
    static constexpr double FlyingSize = 3;
};
