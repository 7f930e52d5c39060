// Sound, but no two uses are alike: it draws random numbers, reads the world's time and counts its uses.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "Firework.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnFireworkBurst, int32, Stars, float, Time);

UCLASS()
class AFirework : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    AFirework();

    void BeginPlay() override;
    void Tick(float DeltaSeconds) override;
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;
    FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate() override { return &Burnt; }

    UFUNCTION(BlueprintPure)
    float GetAge() const;

    UFUNCTION(BlueprintPure)
    int32 GetTimesUsed() const { return TimesUsed; }

    UFUNCTION(BlueprintPure)
    float GetHue() const { return Hue; }

    UPROPERTY(BlueprintAssignable)
    FOnFireworkBurst OnBurst;

private:
    void Burst();

    FCrimsonOnPoolableReleaseRequested Burnt;
    FTimerHandle Fuse;
    FGuid Serial;
    double LitAt = 0;
    float Hue = 0;
    int32 TimesUsed = 0;
    int32 StarsEverShown = 0;
};
