// A replicated projectile that is written to be reused: acquire it, then launch it.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"
#include "Projectile/CrimsonFlight.h"

#include "CrimsonProjectile.generated.h"

class ACrimsonProjectile;
class UProjectileMovementComponent;
class USphereComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FCrimsonOnProjectileImpact, ACrimsonProjectile*, Projectile, AActor*,
                                             Victim);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FCrimsonOnProjectileExpired, ACrimsonProjectile*, Projectile,
                                             ECrimsonExpiry, Reason);

/// It is hidden and harmless until it is launched. It pierces what it overlaps, and stops or bounces at what blocks it.
/// When it expires it returns to its pool, or destroys itself if it has none.
UCLASS(Blueprintable)
class CRIMSONPOOL_API ACrimsonProjectile : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    ACrimsonProjectile();

    /// Starts a flight from where the actor is, in place of any under way. Ignored on a client and while parked.
    UFUNCTION(BlueprintCallable, BlueprintAuthorityOnly, Category = "Projectile")
    void LaunchProjectile(const FCrimsonLaunchParams& Params);

    UFUNCTION(BlueprintPure, Category = "Projectile")
    bool IsInFlight() const { return Activation.bInFlight; }

    /// Only ever true on the authority.
    UFUNCTION(BlueprintPure, Category = "Projectile")
    bool IsHitWindowOpen() const { return bHitWindowOpen; }

    UFUNCTION(BlueprintPure, Category = "Projectile")
    int32 GetPiercesLeft() const { return IsInFlight() ? PiercesLeft : 0; }

    void Tick(float DeltaSeconds) override;
    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
    void PostNetReceiveVelocity(const FVector& NewVelocity) override;

    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;
    FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate() override { return &ReleaseRequested; }

    /// Raised on the authority, at most once for each victim of a flight, after the damage.
    UPROPERTY(BlueprintAssignable, Category = "Projectile")
    FCrimsonOnProjectileImpact OnImpact;

    /// Raised on the authority, after the hit window has closed and before the release. Not raised by an early release.
    UPROPERTY(BlueprintAssignable, Category = "Projectile")
    FCrimsonOnProjectileExpired OnExpired;

    UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Projectile")
    float DefaultSpeed = 1200;

    /// In seconds. Zero means no limit.
    UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Projectile")
    float DefaultLifetime = 3;

    /// Zero means no limit.
    UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Projectile")
    float DefaultMaxRange = 0;

    UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Projectile")
    float Damage = 10;

    /// How many actors a flight passes through. The next one ends it.
    UPROPERTY(EditDefaultsOnly, BlueprintReadOnly, Category = "Projectile")
    int32 Pierces = 0;

protected:
    void BeginPlay() override;

    UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Projectile")
    TObjectPtr<USphereComponent> Collision;

    UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Projectile")
    TObjectPtr<UProjectileMovementComponent> Movement;

private:
    bool FliesStraight() const;
    void SetLimits(const FCrimsonLaunchParams& Params);
    void Expire(ECrimsonExpiry Reason);
    void StandDown();
    void StartMoving(const FVector& Velocity);
    void ApplyActivation();
    bool Strike(AActor* Victim);

    UFUNCTION()
    void OnRep_Activation();
    UFUNCTION()
    void HandleOverlap(UPrimitiveComponent* Component, AActor* Other, UPrimitiveComponent* OtherComponent,
                       int32 OtherBodyIndex, bool bFromSweep, const FHitResult& Hit);
    UFUNCTION()
    void HandleHit(UPrimitiveComponent* Component, AActor* Other, UPrimitiveComponent* OtherComponent,
                   FVector NormalImpulse, const FHitResult& Hit);
    UFUNCTION()
    void HandleStop(const FHitResult& Hit);

    UPROPERTY(ReplicatedUsing = OnRep_Activation)
    FCrimsonActivation Activation;

    FCrimsonOnPoolableReleaseRequested ReleaseRequested;
    bool bParked = false;

    // Per flight. LaunchProjectile sets them all.
    FTimerHandle LifetimeTimer;
    TArray<TWeakObjectPtr<AActor>> Victims;
    FVector LastLocation = FVector::ZeroVector;
    double RangeLeft = 0;
    int32 PiercesLeft = 0;
    bool bHitWindowOpen = false;
    bool bExpiring = false;
};
