// From launch to expiry.
#include "Components/SphereComponent.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "Projectile/CrimsonProjectile.h"
#include "TimerManager.h"

void ACrimsonProjectile::LaunchProjectile(const FCrimsonLaunchParams& Params) {
    if (!HasAuthority() || bParked) {
        return;
    }
    bExpiring = false;
    bHitWindowOpen = true;
    PiercesLeft = Pierces;
    Victims.Reset();
    Collision->ClearMoveIgnoreActors();
    Collision->IgnoreActorWhenMoving(GetOwner(), true);
    Collision->IgnoreActorWhenMoving(GetInstigator(), true);

    const FVector Velocity = Params.Velocity.IsZero() ? GetActorForwardVector() * DefaultSpeed : Params.Velocity;
    StartMoving(Movement->MaxSpeed > 0 ? Velocity.GetClampedToMaxSize(Movement->MaxSpeed) : Velocity);
    Movement->HomingTargetComponent = IsValid(Params.HomingTarget) ? Params.HomingTarget->GetRootComponent() : nullptr;
    SetLimits(Params);

    // Last, because a shot that starts inside its victim ends here.
    Activation.bInFlight = true;
    ++Activation.LaunchCount;
    Activation.Scale = GetActorScale3D();
    ApplyActivation();
}

void ACrimsonProjectile::StartMoving(const FVector& Velocity) {
    // A blocking hit makes the movement let go of the root.
    Movement->SetUpdatedComponent(GetRootComponent());
    Movement->Velocity = Velocity;
    Movement->UpdateComponentVelocity();
    Movement->Activate(true);
}

bool ACrimsonProjectile::FliesStraight() const {
    const bool bHoming = Movement->bIsHomingProjectile && Movement->HomingTargetComponent.IsValid();
    return !Movement->ShouldApplyGravity() && !Movement->bShouldBounce && !bHoming;
}

void ACrimsonProjectile::SetLimits(const FCrimsonLaunchParams& Params) {
    float Seconds = Params.LifetimeOverride > 0 ? Params.LifetimeOverride : DefaultLifetime;
    ECrimsonExpiry Reason = ECrimsonExpiry::Lifetime;
    RangeLeft = Params.MaxRange > 0 ? Params.MaxRange : DefaultMaxRange;
    LastLocation = GetActorLocation();

    // At a constant speed a distance is a time, so only a curved path needs a tick.
    const bool bMeasureRange = RangeLeft > 0 && !FliesStraight();
    SetActorTickEnabled(bMeasureRange);
    const double Speed = Movement->Velocity.Size();
    if (!bMeasureRange && RangeLeft > 0 && Speed > 0 && (Seconds <= 0 || RangeLeft / Speed < Seconds)) {
        Seconds = static_cast<float>(RangeLeft / Speed);
        Reason = ECrimsonExpiry::Range;
    }
    const FTimerDelegate Due = FTimerDelegate::CreateUObject(this, &ACrimsonProjectile::Expire, Reason);
    GetWorldTimerManager().SetTimer(LifetimeTimer, Due, Seconds, false);
}

void ACrimsonProjectile::Tick(float DeltaSeconds) {
    Super::Tick(DeltaSeconds);
    // A subclass may tick for reasons of its own.
    if (!bHitWindowOpen || RangeLeft <= 0) {
        return;
    }
    RangeLeft -= FVector::Dist(LastLocation, GetActorLocation());
    LastLocation = GetActorLocation();
    if (RangeLeft <= 0) {
        Expire(ECrimsonExpiry::Range);
    }
}

void ACrimsonProjectile::Expire(ECrimsonExpiry Reason) {
    if (!HasAuthority() || bExpiring || !IsInFlight()) {
        return;
    }
    bExpiring = true;
    StandDown();

    const uint32 Use = Activation.UseCount;
    OnExpired.Broadcast(this, Reason);
    // A listener may have launched again, ended the use, or had this instance handed to someone else.
    if (!bExpiring || bParked || Use != Activation.UseCount) {
        return;
    }
    if (ReleaseRequested.IsBound()) {
        ReleaseRequested.Broadcast(this);
    } else {
        Destroy();
    }
}

void ACrimsonProjectile::StandDown() {
    bHitWindowOpen = false;
    GetWorldTimerManager().ClearTimer(LifetimeTimer);
    SetActorTickEnabled(false);
    Activation.bInFlight = false;
    ApplyActivation();
}
