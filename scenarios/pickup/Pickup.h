// A spinning pickup. It says when it has been collected, and whoever acquired it releases it.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "Pickup.generated.h"

class USphereComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnPickupCollected, AActor*, Collector, int32, Amount);

USTRUCT()
struct FPickupContents {
    GENERATED_BODY()

    int32 Amount = 10;
    int32 Multiplier = 1;
};

UCLASS()
class APickup : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    APickup();

    void Tick(float DeltaSeconds) override;
    void NotifyActorBeginOverlap(AActor* Other) override;
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;

    UFUNCTION(BlueprintCallable)
    void Double();

    UPROPERTY(BlueprintAssignable)
    FOnPickupCollected OnCollected;

private:
    UPROPERTY()
    TObjectPtr<USphereComponent> Trigger;

    FPickupContents Contents;
    bool bAvailable = false;
};
