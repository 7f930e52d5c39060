#include "Totem.h"

#include "Components/SphereComponent.h"
#include "GameFramework/Pawn.h"
#include "Kismet/GameplayStatics.h"
#include "Net/UnrealNetwork.h"

void UTotemCharges::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(UTotemCharges, Levels);
}

ATotem::ATotem() {
    bReplicates = true;
    // Otherwise the release of a dormant totem would open no channel.
    bAlwaysRelevant = true;
    SetReplicatingMovement(true);

    USphereComponent* Sphere = CreateDefaultSubobject<USphereComponent>(TEXT("Sphere"));
    Sphere->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
    RootComponent = Sphere;
    Charges = CreateDefaultSubobject<UTotemCharges>(TEXT("Charges"));

    SetHidden(true);
    SetActorEnableCollision(false);
}

void ATotem::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(ATotem, UseCount);
    DOREPLIFETIME(ATotem, bStanding);
    DOREPLIFETIME(ATotem, Scale);
    DOREPLIFETIME(ATotem, Planter);
    DOREPLIFETIME_CONDITION(ATotem, Password, COND_OwnerOnly);
    DOREPLIFETIME_CONDITION(ATotem, Carving, COND_InitialOnly);
}

void ATotem::BeginPlay() {
    Super::BeginPlay();
    if (HasAuthority()) {
        Carving = FMath::RandRange(1, 9);
    }
}

void ATotem::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    SetActorTransform(Transform, false, nullptr, ETeleportType::ResetPhysics);
    ++UseCount;
    bStanding = true;
    Scale = Transform.GetScale3D();
    Planter = GetInstigator();
    Password = FMath::RandRange(1, 9999);
    Charges->Levels.Reset();
    OnRep_Standing();
    SetNetDormancy(DORM_DormantAll);
}

void ATotem::OnReleasedToPool_Implementation() {
    bStanding = false;
    Planter = nullptr;
    OnRep_Standing();
}

void ATotem::OnRep_Standing() {
    SetActorScale3D(Scale);
    SetActorHiddenInGame(!bStanding);
    SetActorEnableCollision(bStanding);
}

void ATotem::Charge() {
    FlushNetDormancy();
    Charges->Levels.Add(FMath::RandRange(1, 3));
    MulticastHum(GetActorLocation());
}

void ATotem::MulticastHum_Implementation(FVector Location) {
    UGameplayStatics::PlaySoundAtLocation(this, nullptr, Location);
}
