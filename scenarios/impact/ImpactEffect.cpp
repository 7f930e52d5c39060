#include "ImpactEffect.h"

#include "Components/AudioComponent.h"
#include "Components/DecalComponent.h"
#include "Particles/ParticleSystemComponent.h"
#include "TimerManager.h"

UFadeComponent::UFadeComponent() {
    PrimaryComponentTick.bCanEverTick = true;
}

void UFadeComponent::TickComponent(float DeltaTime, ELevelTick TickType,
                                   FActorComponentTickFunction* ThisTickFunction) {
    Super::TickComponent(DeltaTime, TickType, ThisTickFunction);
    Opacity = FMath::Max(Opacity - DeltaTime / FadeSeconds, 0.0F);
    if (Opacity == 0) {
        SetComponentTickEnabled(false);
    }
}

AImpactEffect::AImpactEffect() {
    RootComponent = CreateDefaultSubobject<UDecalComponent>(TEXT("Scorch"));

    Sparks = CreateDefaultSubobject<UParticleSystemComponent>(TEXT("Sparks"));
    Sparks->SetupAttachment(RootComponent);
    Sparks->bAutoActivate = false;

    Crack = CreateDefaultSubobject<UAudioComponent>(TEXT("Crack"));
    Crack->SetupAttachment(RootComponent);
    Crack->bAutoActivate = false;

    Fade = CreateDefaultSubobject<UFadeComponent>(TEXT("Fade"));
}

void AImpactEffect::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    SetActorTransform(Transform);
    SetActorHiddenInGame(false);
    Sparks->Activate(true);
    Crack->Play();
    Fade->Opacity = 1;
    Fade->SetComponentTickEnabled(true);
    GetWorldTimerManager().SetTimer(FinishTimer, this, &AImpactEffect::Finish, Duration);
}

void AImpactEffect::OnReleasedToPool_Implementation() {
    GetWorldTimerManager().ClearTimer(FinishTimer);
    Fade->SetComponentTickEnabled(false);
    Crack->Stop();
    Sparks->Deactivate();
    SetActorHiddenInGame(true);
}

void AImpactEffect::Finish() {
    Finished.Broadcast(this);
}
