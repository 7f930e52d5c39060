// A pool of acid. Whoever touches it is burnt at every pulse until it dries up, or until they are destroyed.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "DamageArea.generated.h"

UCLASS()
class ADamageArea : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    ADamageArea();

    void NotifyActorBeginOverlap(AActor* Other) override;
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;
    FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate() override { return &DriedUp; }

    int32 GetNumVictims() const { return Victims.Num(); }

    UPROPERTY(EditDefaultsOnly)
    float PulseSeconds = 0.5F;

    UPROPERTY(EditDefaultsOnly)
    int32 Pulses = 3;

    UPROPERTY(EditDefaultsOnly)
    float DamagePerPulse = 5;

private:
    void Pulse();
    void ForgetVictims();
    UFUNCTION()
    void HandleVictimDestroyed(AActor* Victim);

    UPROPERTY()
    TArray<TObjectPtr<AActor>> Victims;

    FCrimsonOnPoolableReleaseRequested DriedUp;
    FTimerHandle PulseTimer;
    int32 PulsesLeft = 0;
};
