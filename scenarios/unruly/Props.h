// Actors with no hooks, whose set-up takes the less common paths of default handling.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "Props.generated.h"

class UProjectileMovementComponent;

/// Is hidden, and has a movement that is at rest and ticks without being active.
UCLASS()
class AGhostBarrel : public AActor {
    GENERATED_BODY()

public:
    AGhostBarrel();

protected:
    void BeginPlay() override;

private:
    UPROPERTY()
    TObjectPtr<UProjectileMovementComponent> Movement;
};

/// Climbs while it stays upright, and can be given something to chase.
UCLASS()
class ASeeker : public AActor {
    GENERATED_BODY()

public:
    ASeeker();

    /// Shows itself, as on leaving cover.
    void NotifyActorEndOverlap(AActor* Other) override;

    UFUNCTION(BlueprintCallable)
    void Chase(AActor* Quarry);

    /// Destroys a component that plays no part in its behaviour.
    UFUNCTION(BlueprintCallable)
    void ShedFin();

private:
    UPROPERTY()
    TObjectPtr<UProjectileMovementComponent> Movement;
};

/// Not pooled. It covers the whole field.
UCLASS()
class AField : public AActor {
    GENERATED_BODY()

public:
    AField();

    /// In the order of their latest uses.
    TArray<TWeakObjectPtr<AActor>> Entries;
};
