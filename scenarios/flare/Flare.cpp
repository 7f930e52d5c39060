#include "Flare.h"

#include "Components/AudioComponent.h"
#include "Components/SphereComponent.h"
#include "Components/StaticMeshComponent.h"
#include "Net/UnrealNetwork.h"
#include "TimerManager.h"

bool FFlareActivation::NetSerialize(FArchive& Ar, UPackageMap* /*Map*/, bool& bOutSuccess) {
    Ar << UseCount << bLit << Placement;
    bOutSuccess = true;
    return true;
}

AFlare::AFlare() {
    bReplicates = true;
    bAlwaysRelevant = true;
    SetNetUpdateFrequency(10);

    USphereComponent* Sphere = CreateDefaultSubobject<USphereComponent>(TEXT("Sphere"));
    Sphere->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
    RootComponent = Sphere;

    Glow = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Glow"));
    Glow->SetupAttachment(Sphere);
    Glow->SetCollisionEnabled(ECollisionEnabled::NoCollision);
    Glow->SetVisibility(false);

    Sound = CreateDefaultSubobject<UAudioComponent>(TEXT("Sound"));
    Sound->SetupAttachment(Sphere);
    Sound->bAutoActivate = false;

    // Clients build copies of parked flares too, and those may get no OnRep.
    SetActorEnableCollision(false);
}

void AFlare::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(AFlare, Activation);
}

void AFlare::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    ++Activation.UseCount;
    Activation.bLit = true;
    Activation.Placement = Transform;
    GetWorldTimerManager().SetTimer(BurnTimer, this, &AFlare::BurnOut, BurnSeconds);
    ApplyActivation();
}

void AFlare::OnReleasedToPool_Implementation() {
    GetWorldTimerManager().ClearTimer(BurnTimer);
    Activation.bLit = false;
    ApplyActivation();
}

void AFlare::OnRep_Activation() {
    ApplyActivation();
}

void AFlare::ApplyActivation() {
    if (Activation.bLit) {
        SetActorTransform(Activation.Placement, false, nullptr, ETeleportType::ResetPhysics);
    }
    Sound->Stop();
    Glow->SetVisibility(Activation.bLit && GetNetMode() != NM_DedicatedServer);
    SetActorEnableCollision(Activation.bLit);
}

void AFlare::BurnOut() {
    ReleaseRequested.Broadcast(this);
}

void AFlare::Crackle() {
    MulticastCrackle(Activation.UseCount);
}

void AFlare::MulticastCrackle_Implementation(int32 UseCount) {
    // The call may arrive after the use that made it has ended.
    if (Activation.bLit && UseCount == Activation.UseCount) {
        Sound->Play();
    }
}
