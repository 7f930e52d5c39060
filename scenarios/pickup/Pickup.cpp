#include "Pickup.h"

#include "Components/SphereComponent.h"

APickup::APickup() {
    PrimaryActorTick.bCanEverTick = true;
    PrimaryActorTick.TickInterval = 0.25F;

    Trigger = CreateDefaultSubobject<USphereComponent>(TEXT("Trigger"));
    Trigger->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
    RootComponent = Trigger;
}

void APickup::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    SetActorTransform(Transform);
    Contents = FPickupContents();
    bAvailable = true;
    SetActorTickEnabled(true);
    SetActorHiddenInGame(false);
    SetActorEnableCollision(true);
}

void APickup::OnReleasedToPool_Implementation() {
    bAvailable = false;
    SetActorEnableCollision(false);
    SetActorHiddenInGame(true);
    SetActorTickEnabled(false);
}

void APickup::Tick(float DeltaSeconds) {
    Super::Tick(DeltaSeconds);
    AddActorLocalRotation(FRotator(0, 90 * DeltaSeconds, 0));
}

void APickup::Double() {
    Contents.Multiplier = 2;
}

void APickup::NotifyActorBeginOverlap(AActor* Other) {
    Super::NotifyActorBeginOverlap(Other);
    // Two collectors can arrive in one move, and the second is reported even though collision is off by then.
    if (!bAvailable) {
        return;
    }
    bAvailable = false;
    OnCollected.Broadcast(Other, Contents.Amount * Contents.Multiplier);
}
