#include "DamageArea.h"

#include "Components/CapsuleComponent.h"
#include "Kismet/GameplayStatics.h"
#include "TimerManager.h"

ADamageArea::ADamageArea() {
    UCapsuleComponent* Volume = CreateDefaultSubobject<UCapsuleComponent>(TEXT("Volume"));
    Volume->InitCapsuleSize(150, 200);
    Volume->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
    RootComponent = Volume;

    // Off until the acquire hook, so that whoever stands here already is met then, as on every later use.
    SetActorEnableCollision(false);
}

void ADamageArea::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    SetActorTransform(Transform);
    PulsesLeft = Pulses;
    GetWorldTimerManager().SetTimer(PulseTimer, this, &ADamageArea::Pulse, PulseSeconds, true);
    SetActorHiddenInGame(false);
    SetActorEnableCollision(true);
    UpdateOverlaps();
}

void ADamageArea::OnReleasedToPool_Implementation() {
    SetActorEnableCollision(false);
    UpdateOverlaps();
    SetActorHiddenInGame(true);
    GetWorldTimerManager().ClearTimer(PulseTimer);
    ForgetVictims();
}

void ADamageArea::NotifyActorBeginOverlap(AActor* Other) {
    Super::NotifyActorBeginOverlap(Other);
    if (GetActorEnableCollision() && !Victims.Contains(Other)) {
        Victims.Add(Other);
        Other->OnDestroyed.AddUniqueDynamic(this, &ADamageArea::HandleVictimDestroyed);
    }
}

void ADamageArea::Pulse() {
    // A copy, because damage may destroy a victim.
    for (AActor* Victim : TArray<TObjectPtr<AActor>>(Victims)) {
        UGameplayStatics::ApplyDamage(Victim, DamagePerPulse, GetInstigatorController(), this, nullptr);
    }
    if (--PulsesLeft <= 0) {
        DriedUp.Broadcast(this);
    }
}

void ADamageArea::ForgetVictims() {
    for (AActor* Victim : Victims) {
        Victim->OnDestroyed.RemoveDynamic(this, &ADamageArea::HandleVictimDestroyed);
    }
    Victims.Reset();
}

void ADamageArea::HandleVictimDestroyed(AActor* Victim) {
    Victims.Remove(Victim);
}
