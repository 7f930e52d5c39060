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
    // So that only the tick groups put the movement first.
    Movement->bTickBeforeOwner = false;
}

void ALoggedShot::BeginPlay() {
    Super::BeginPlay();
    OnImpact.AddDynamic(this, &ALoggedShot::NoteImpact);
    OnExpired.AddDynamic(this, &ALoggedShot::NoteExpiry);
    Movement->OnComponentActivated.AddDynamic(this, &ALoggedShot::NoteSettingOff);
    Movement->OnComponentDeactivated.AddDynamic(this, &ALoggedShot::NoteHalt);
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
    if (Victim->IsA<AWall>()) {
        constexpr double ShotRadius = 8;
        const double Gap = GetDistanceTo(Victim) - AObstacle::Radius - ShotRadius * GetActorScale3D().GetMax();
        Log.bStoppedShort |= Gap > 1;
        ++Log.Walls;
    }
    Log.Struck.Add(Victim);
    EverStruck.Add(Victim);
}

void ALoggedShot::NoteExpiry(ACrimsonProjectile* /*Projectile*/, ECrimsonExpiry Reason) {
    ensureMsgf(HasAuthority(), TEXT("A copy leaves expiry to the server"));
    Log.bExpired = true;
    Log.Reason = Reason;
    if (bRebound) {
        bRebound = false;
        Launch({});
    }
}

void ALoggedShot::NoteSettingOff(UActorComponent* /*Component*/, bool /*bReset*/) {
    ensureMsgf(GetVelocity().Equals(Movement->Velocity), TEXT("A shot has its velocity when it is seen to set off"));
}

void ALoggedShot::NoteHalt(UActorComponent* /*Component*/) {
    ensureMsgf(GetVelocity().IsZero(), TEXT("A shot is at rest when it is seen to halt"));
}
