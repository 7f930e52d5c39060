// How every machine follows the activation.
#include "GameFramework/ProjectileMovementComponent.h"
#include "Net/UnrealNetwork.h"
#include "Projectile/CrimsonProjectile.h"

bool FCrimsonActivation::NetSerialize(FArchive& Ar, UPackageMap* /*Map*/, bool& bOutSuccess) {
    Ar << UseCount << LaunchCount << bInFlight << Scale;
    bOutSuccess = true;
    return true;
}

void ACrimsonProjectile::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(ACrimsonProjectile, Activation);
}

void ACrimsonProjectile::OnRep_Activation() {
    SetActorScale3D(Activation.Scale);
    // The copy may have flown on by itself, and movement equal to the last use's brings no OnRep to call it back.
    OnRep_ReplicatedMovement();
    ApplyActivation();
}

void ACrimsonProjectile::PostNetReceiveVelocity(const FVector& NewVelocity) {
    if (IsInFlight()) {
        StartMoving(NewVelocity);
    }
}

void ACrimsonProjectile::ApplyActivation() {
    if (!IsInFlight()) {
        Movement->StopMovementImmediately();
        Movement->Deactivate();
    }
    SetActorHiddenInGame(!IsInFlight());
    SetActorEnableCollision(IsInFlight());
    UpdateOverlaps();
}
