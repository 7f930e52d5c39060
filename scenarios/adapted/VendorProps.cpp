#include "VendorProps.h"

#include "Components/BoxComponent.h"
#include "TimerManager.h"

AVendorProp::AVendorProp() {
    UBoxComponent* Box = CreateDefaultSubobject<UBoxComponent>(TEXT("Box"));
    Box->SetCollisionProfileName(TEXT("BlockAllDynamic"));
    RootComponent = Box;
}

void AVendorProp::Place(const FTransform& Transform) {
    SetActorTransform(Transform);
    SetActorHiddenInGame(false);
    SetActorEnableCollision(true);
}

void AVendorProp::Stow() {
    SetActorHiddenInGame(true);
    SetActorEnableCollision(false);
}

void AVendorTorch::Light() {
    GetWorldTimerManager().SetTimer(BurnTimer, this, &AVendorTorch::BurnOut, BurnSeconds);
}

void AVendorTorch::Douse() {
    GetWorldTimerManager().ClearTimer(BurnTimer);
}

bool AVendorTorch::IsLit() const {
    return GetWorldTimerManager().IsTimerActive(BurnTimer);
}

void AVendorTorch::BurnOut() {
    OnBurntOut.Broadcast(this);
}

AVendorWallTorch::AVendorWallTorch() {
    BurnSeconds = 4;
}
