#include "Drone.h"

#include "Components/AudioComponent.h"
#include "Components/SphereComponent.h"
#include "Engine/World.h"
#include "Pooling/CrimsonPoolSubsystem.h"

ADroneShadow::ADroneShadow() {
    RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
}

ADrone::ADrone() {
    USphereComponent* Body = CreateDefaultSubobject<USphereComponent>(TEXT("Body"));
    Body->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
    RootComponent = Body;
}

void ADrone::BeginPlay() {
    Super::BeginPlay();
    Hum = NewObject<UAudioComponent>(this);
    Hum->bAutoActivate = false;
    Hum->SetupAttachment(RootComponent);
    Hum->RegisterComponent();

    Shadow = GetWorld()->SpawnActor<ADroneShadow>();
    Shadow->AttachToActor(this, FAttachmentTransformRules::SnapToTargetIncludingScale);
}

void ADrone::EndPlay(EEndPlayReason::Type Reason) {
    if (IsValid(Shadow)) {
        Shadow->Destroy();
    }
    Super::EndPlay(Reason);
}

void ADrone::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    bFlying = true;
    SetActorTransform(Transform);
    Hum->Play();
    Shadow->SetActorHiddenInGame(false);
    SetActorHiddenInGame(false);
    SetActorEnableCollision(true);
}

void ADrone::OnReleasedToPool_Implementation() {
    bFlying = false;
    SetActorEnableCollision(false);
    SetActorHiddenInGame(true);
    Shadow->SetActorHiddenInGame(true);
    Hum->Stop();
}

void ADrone::NotifyActorBeginOverlap(AActor* Other) {
    Super::NotifyActorBeginOverlap(Other);
    if (bFlying) {
        GetPool().ReleaseActor(this);
    }
}

void ADrone::FlyHome() {
    GetPool().ReleaseActorAfter(this, 0.5F);
}

UCrimsonPoolSubsystem& ADrone::GetPool() {
    if (CachedPool == nullptr) {
        CachedPool = GetWorld()->GetSubsystem<UCrimsonPoolSubsystem>();
    }
    return *CachedPool;
}
