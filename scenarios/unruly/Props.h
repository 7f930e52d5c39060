// Actors with no hooks, whose set-up takes the less common paths of default handling.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "Props.generated.h"

class UPrimitiveComponent;
class UProjectileMovementComponent;

/// Is hidden, and has a movement that is at rest and ticks without being active, and a body that asks for physics.
UCLASS()
class AGhostBarrel : public AActor {
    GENERATED_BODY()

public:
    AGhostBarrel();

    UPROPERTY()
    TObjectPtr<UPrimitiveComponent> Lid;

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

    /// Burns out sooner, as on entering water.
    void NotifyActorBeginOverlap(AActor* Other) override;
    /// Shows itself, as on leaving cover.
    void NotifyActorEndOverlap(AActor* Other) override;

    UFUNCTION(BlueprintCallable)
    void Chase(AActor* Quarry);

    /// Destroys a component that plays no part in its behaviour.
    UFUNCTION(BlueprintCallable)
    void ShedFin();

protected:
    void BeginPlay() override;

private:
    /// Keeps the movement ticking, as for a fade.
    UFUNCTION()
    void WindDown(UActorComponent* Component);

    UPROPERTY()
    TObjectPtr<UProjectileMovementComponent> Movement;
};

/// Only ever prewarmed.
UCLASS()
class ASpare : public AActor {
    GENERATED_BODY()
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
