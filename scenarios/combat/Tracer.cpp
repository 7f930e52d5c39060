#include "Tracer.h"

#include "Components/SceneComponent.h"

ATracer::ATracer() {
    DefaultLifetime = 0.5F;
    SetNetUpdateFrequency(4);
    Glow = CreateDefaultSubobject<USceneComponent>(TEXT("Glow"));
    Glow->SetupAttachment(RootComponent);
}

void ATracer::Fire() {
    SetActorScale3D(FVector(FlyingSize));
    LaunchProjectile({});
}

void ATracer::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    bUpdateForced = false;
    Super::OnAcquiredFromPool_Implementation(Transform);
}

void ATracer::ForceNetUpdate() {
    bUpdateForced = true;
    Super::ForceNetUpdate();
}

// A scenario's conditions are not judged on a client's copy.
void ATracer::SetActorHiddenInGame(bool bNewHidden) {
    const bool bFliesAnew = !HasAuthority() && !IsHidden() && !bNewHidden;
    ensureMsgf(!bFliesAnew || GetActorLocation().Equals(GetReplicatedMovement().Location),
               TEXT("A copy is called back before its next flight is shown"));
    Super::SetActorHiddenInGame(bNewHidden);
}

void ATracer::PostRepNotifies() {
    Super::PostRepNotifies();
    ensureMsgf(!IsInFlight() || GetActorScale3D().Equals(FVector(FlyingSize)),
               TEXT("A copy flies at the size with which it was launched"));
}
