// A projectile that writes down what its listeners and victims see, and that game code treats carelessly.
#pragma once

#include "CoreMinimal.h"
#include "Projectile/CrimsonProjectile.h"

#include "LoggedShot.generated.h"

/// Of one flight.
struct FFlightLog {
    TArray<TWeakObjectPtr<AActor>> Damaged;
    TArray<TWeakObjectPtr<AActor>> Struck;
    double LaunchedAt = 0;
    int32 Walls = 0;
    bool bLaunched = false;
    bool bHoming = false;
    bool bRanged = false;
    bool bStruckTwice = false;
    bool bStruckUnharmed = false;
    bool bStruckUnseen = false;
    bool bStoppedShort = false;
    bool bExpired = false;
    ECrimsonExpiry Reason = ECrimsonExpiry::Lifetime;
};

UCLASS()
class ALoggedShot : public ACrimsonProjectile {
    GENERATED_BODY()

public:
    ALoggedShot();

    void Launch(const FCrimsonLaunchParams& Params);

    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;
    void PostNetReceiveVelocity(const FVector& NewVelocity) override;

    const USphereComponent& GetCollision() const { return *Collision; }
    const UProjectileMovementComponent& GetMovement() const { return *Movement; }

    FFlightLog Log;
    /// In any flight of this use.
    TArray<TWeakObjectPtr<AActor>> EverStruck;
    /// Launches again from the next OnExpired.
    bool bRebound = false;

protected:
    void BeginPlay() override;

private:
    UFUNCTION()
    void NoteImpact(ACrimsonProjectile* Projectile, AActor* Victim);
    UFUNCTION()
    void NoteExpiry(ACrimsonProjectile* Projectile, ECrimsonExpiry Reason);
    UFUNCTION()
    void NoteSettingOff(UActorComponent* Component, bool bReset);
    UFUNCTION()
    void NoteHalt(UActorComponent* Component);
};
