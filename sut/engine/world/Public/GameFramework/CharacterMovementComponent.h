#pragma once

#include "GameFramework/MovementComponent.h"

#include "CharacterMovementComponent.generated.h"

enum EMovementMode : uint8 {
    MOVE_None,
    MOVE_Walking,
    MOVE_NavWalking,
    MOVE_Falling,
    MOVE_Swimming,
    MOVE_Flying,
    MOVE_Custom
};

/// Keeps its mode and settings. A character stands where it is put; a tick with a velocity is reported as unsupported.
UCLASS()
class UCharacterMovementComponent : public UMovementComponent {
    GENERATED_BODY()

public:
    void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;
    float GetMaxSpeed() const override { return MaxWalkSpeed; }
    virtual void SetMovementMode(EMovementMode NewMode, uint8 NewCustomMode = 0);
    virtual void SetDefaultMovementMode() { SetMovementMode(MOVE_Walking); }
    virtual void DisableMovement() { SetMovementMode(MOVE_None); }
    virtual bool IsFalling() const { return MovementMode == MOVE_Falling; }

    UPROPERTY()
    TEnumAsByte<EMovementMode> MovementMode = MOVE_Walking;
    UPROPERTY(EditAnywhere)
    float MaxWalkSpeed = 600;
    UPROPERTY(EditAnywhere)
    float GravityScale = 1;
    UPROPERTY(EditAnywhere)
    bool bOrientRotationToMovement = false;
    UPROPERTY(EditAnywhere)
    FRotator RotationRate = FRotator(0, 360, 0);
};
