#include "Crate.h"

#include "Components/BoxComponent.h"

ACrate::ACrate() {
    PrimaryActorTick.bCanEverTick = true;
    PrimaryActorTick.TickInterval = 0.25F;

    UBoxComponent* Box = CreateDefaultSubobject<UBoxComponent>(TEXT("Box"));
    Box->SetCollisionProfileName(TEXT("BlockAllDynamic"));
    RootComponent = Box;
}

void ACrate::Tick(float DeltaSeconds) {
    Super::Tick(DeltaSeconds);
    AddActorWorldRotation(FRotator(0, DegreesPerSecond * DeltaSeconds, 0));
}

void ACrate::Freeze() {
    SetActorTickEnabled(false);
}

void ACrate::Vanish() {
    SetActorHiddenInGame(true);
    SetActorEnableCollision(false);
}

void ACrate::BeCarriedBy(AActor* Carrier) {
    AttachToActor(Carrier, FAttachmentTransformRules::KeepWorldTransform);
}
