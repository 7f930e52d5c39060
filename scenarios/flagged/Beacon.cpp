#include "Beacon.h"

#include "Components/AudioComponent.h"
#include "Components/SphereComponent.h"
#include "Net/UnrealNetwork.h"

bool FBeaconActivation::NetSerialize(FArchive& Ar, UPackageMap* /*Map*/, bool& bOutSuccess) {
    Ar << UseCount << bActive << Scale;
    bOutSuccess = true;
    return true;
}

ABeacon::ABeacon() {
    bReplicates = true;
    SetReplicatingMovement(true);

    USphereComponent* Sphere = CreateDefaultSubobject<USphereComponent>(TEXT("Sphere"));
    Sphere->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
    RootComponent = Sphere;

    Chime = CreateDefaultSubobject<UAudioComponent>(TEXT("Chime"));
    Chime->SetupAttachment(Sphere);
    Chime->bAutoActivate = false;

    // A copy that is built while the beacon is parked may get no OnRep.
    SetHidden(true);
    SetActorEnableCollision(false);
}

void ABeacon::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(ABeacon, Activation);
    DOREPLIFETIME(ABeacon, Team);
}

void ABeacon::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    SetActorTransform(Transform, false, nullptr, ETeleportType::ResetPhysics);
    Team = 0;

    const FBeaconActivation Previous = Activation;
    ++Activation.UseCount;
    Activation.bActive = true;
    Activation.Scale = Transform.GetScale3D();
    OnRep_Activation(Previous);
}

void ABeacon::OnReleasedToPool_Implementation() {
    const FBeaconActivation Previous = Activation;
    Activation.bActive = false;
    OnRep_Activation(Previous);
}

void ABeacon::SetTeam(int32 NewTeam) {
    Team = NewTeam;
}

void ABeacon::OnRep_Activation(const FBeaconActivation& Previous) {
    SetActorScale3D(Activation.Scale);
    SetActorHiddenInGame(!Activation.bActive);
    SetActorEnableCollision(Activation.bActive);
    if (!Activation.bActive) {
        Chime->Stop();
    } else if (Activation.UseCount != Previous.UseCount) {
        Chime->Play();
    }
}
