#pragma once

#include "CoreMinimal.h"
#include "GameFramework/MovementComponent.h"

#include "RotatingMovementComponent.generated.h"

/// Spins a component at a constant rate, as pickups often do.
UCLASS()
class URotatingMovementComponent : public UMovementComponent {
    GENERATED_BODY()

public:
    void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

    /// Degrees per second.
    UPROPERTY(EditAnywhere)
    FRotator RotationRate = FRotator(0, 180, 0);
    UPROPERTY()
    bool bRotationInLocalSpace = true;
};
