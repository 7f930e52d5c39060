// Sound, but much of it outlasts a use: a cached pointer, and a component and a helper actor built once in BeginPlay.
// It has no release delegate, and calls the pool itself.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "Drone.generated.h"

class UAudioComponent;
class UCrimsonPoolSubsystem;

UCLASS()
class ADroneShadow : public AActor {
    GENERATED_BODY()

public:
    ADroneShadow();
};

UCLASS()
class ADrone : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    ADrone();

    void BeginPlay() override;
    void EndPlay(EEndPlayReason::Type Reason) override;
    void NotifyActorBeginOverlap(AActor* Other) override;
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;

    UFUNCTION(BlueprintCallable)
    void FlyHome();

private:
    UCrimsonPoolSubsystem& GetPool();

    UPROPERTY()
    TObjectPtr<UCrimsonPoolSubsystem> CachedPool;

    UPROPERTY()
    TObjectPtr<UAudioComponent> Hum;

    UPROPERTY()
    TObjectPtr<ADroneShadow> Shadow;

    bool bFlying = false;
};
