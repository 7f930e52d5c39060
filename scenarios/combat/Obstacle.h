// Things to shoot at. Each is gone after a second, so that a long case does not fill up with them.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "Obstacle.generated.h"

class USphereComponent;

/// Shots pass through it.
UCLASS()
class AObstacle : public AActor {
    GENERATED_BODY()

public:
    AObstacle();

    float TakeDamage(float Amount, const FDamageEvent& Event, AController* EventInstigator, AActor* Causer) override;

    static constexpr float Radius = 40;

protected:
    UPROPERTY()
    TObjectPtr<USphereComponent> Body;

    UPROPERTY()
    TObjectPtr<USphereComponent> Core;
};

/// Stops shots, and their copies on clients.
UCLASS()
class AWall : public AObstacle {
    GENERATED_BODY()

public:
    AWall();
};
