#include "Firework.h"

#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "TimerManager.h"

AFirework::AFirework() {
    PrimaryActorTick.bCanEverTick = true;
    RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

void AFirework::BeginPlay() {
    Super::BeginPlay();
    Hue = FMath::FRand();
}

void AFirework::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    ++TimesUsed;
    Serial = FGuid::NewGuid();
    LitAt = GetWorld()->GetTimeSeconds();
    SetActorTransform(Transform);
    SetActorHiddenInGame(false);
    SetActorTickEnabled(true);
    GetWorldTimerManager().SetTimer(Fuse, this, &AFirework::Burst, FMath::FRandRange(0.2F, 0.8F));
}

void AFirework::OnReleasedToPool_Implementation() {
    GetWorldTimerManager().ClearTimer(Fuse);
    SetActorTickEnabled(false);
    SetActorHiddenInGame(true);
}

void AFirework::Tick(float DeltaSeconds) {
    Super::Tick(DeltaSeconds);
    const FVector Sway(FMath::Sin(GetWorld()->GetTimeSeconds()), 0, 0);
    AddActorWorldOffset((FVector::UpVector + Sway + FMath::VRand()) * 100 * DeltaSeconds);
}

float AFirework::GetAge() const {
    return static_cast<float>(GetWorld()->GetTimeSeconds() - LitAt);
}

void AFirework::Burst() {
    const int32 Stars = FMath::RandRange(3, 30);
    StarsEverShown += Stars;
    OnBurst.Broadcast(Stars, static_cast<float>(GetWorld()->GetTimeSeconds()));
    Burnt.Broadcast(this);
}
