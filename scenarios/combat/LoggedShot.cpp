#include "LoggedShot.h"

#include "Components/SphereComponent.h"
#include "Engine/World.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "Obstacle.h"

ALoggedShot::ALoggedShot() {
    DefaultLifetime = 0.5F;
    Pierces = 1;
    Movement->bIsHomingProjectile = true;
    Movement->HomingAccelerationMagnitude = 2000;
}

void ALoggedShot::BeginPlay() {
    Super::BeginPlay();
    OnImpact.AddDynamic(this, &ALoggedShot::NoteImpact);
    OnExpired.AddDynamic(this, &ALoggedShot::NoteExpiry);
}

void ALoggedShot::Launch(const FCrimsonLaunchParams& Params) {
    Log = {};
    Log.LaunchedAt = GetWorld()->GetTimeSeconds();
    Log.bLaunched = true;
    Log.bHoming = Params.HomingTarget != nullptr;
    Log.bRanged = Params.MaxRange > 0;
    LaunchProjectile(Params);
}

void ALoggedShot::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    Log = {};
    EverStruck.Reset();
    bRebound = false;
    Super::OnAcquiredFromPool_Implementation(Transform);
}

void ALoggedShot::OnReleasedToPool_Implementation() {
    Super::OnReleasedToPool_Implementation();
    // As a caller with a stale pointer would. It must be ignored.
    LaunchProjectile({});
}

// A scenario's conditions are not judged on a client's copy.
void ALoggedShot::PostNetReceiveVelocity(const FVector& NewVelocity) {
    Super::PostNetReceiveVelocity(NewVelocity);
    ensureMsgf(!IsInFlight() || GetVelocity().Equals(NewVelocity),
               TEXT("A copy follows the server's velocity while it is in flight"));
}

void ALoggedShot::NoteImpact(ACrimsonProjectile* /*Projectile*/, AActor* Victim) {
    Log.bStruckTwice |= Log.Struck.Contains(Victim);
    Log.bStruckUnharmed |= Victim->IsA<AObstacle>() && !Log.Damaged.Contains(Victim);
    Log.bStruckUnseen |= IsHidden();
    Log.Walls += Victim->IsA<AWall>() ? 1 : 0;
    Log.Struck.Add(Victim);
    EverStruck.Add(Victim);
}

void ALoggedShot::NoteExpiry(ACrimsonProjectile* /*Projectile*/, ECrimsonExpiry Reason) {
    Log.bExpired = true;
    Log.Reason = Reason;
    if (bRebound) {
        bRebound = false;
        Launch({});
    }
}
