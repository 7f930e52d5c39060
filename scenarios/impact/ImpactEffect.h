// Sparks, a crack and a fading scorch mark. It plays for a fixed time and then returns itself to the pool.
#pragma once

#include "Components/ActorComponent.h"
#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "ImpactEffect.generated.h"

class UAudioComponent;
class UParticleSystemComponent;

/// Stops ticking once it has faded out.
UCLASS()
class UFadeComponent : public UActorComponent {
    GENERATED_BODY()

public:
    UFadeComponent();

    void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

    UPROPERTY(EditDefaultsOnly)
    float FadeSeconds = 0.25F;

    float Opacity = 1;
};

UCLASS()
class AImpactEffect : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    AImpactEffect();

    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;
    FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate() override { return &Finished; }

    UFUNCTION(BlueprintPure)
    float GetOpacity() const { return Fade->Opacity; }

    UPROPERTY(EditDefaultsOnly)
    float Duration = 1;

private:
    void Finish();

    UPROPERTY()
    TObjectPtr<UParticleSystemComponent> Sparks;

    UPROPERTY()
    TObjectPtr<UAudioComponent> Crack;

    UPROPERTY()
    TObjectPtr<UFadeComponent> Fade;

    FCrimsonOnPoolableReleaseRequested Finished;
    FTimerHandle FinishTimer;
};
