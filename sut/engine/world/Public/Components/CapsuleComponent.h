#pragma once

#include "Components/ShapeComponent.h"

#include "CapsuleComponent.generated.h"

UCLASS()
class UCapsuleComponent : public UShapeComponent {
    GENERATED_BODY()

public:
    FCollisionShape GetCollisionShape(float Inflation = 0) const override;
    void InitCapsuleSize(float InRadius, float InHalfHeight);
    void SetCapsuleSize(float InRadius, float InHalfHeight, bool bUpdateOverlaps = true);
    void SetCapsuleRadius(float InRadius, bool bUpdateOverlaps = true);
    void SetCapsuleHalfHeight(float InHalfHeight, bool bUpdateOverlaps = true);
    float GetUnscaledCapsuleRadius() const { return CapsuleRadius; }
    float GetUnscaledCapsuleHalfHeight() const { return CapsuleHalfHeight; }
    float GetScaledCapsuleRadius() const;
    float GetScaledCapsuleHalfHeight() const;

protected:
    UPROPERTY(EditAnywhere)
    float CapsuleRadius = 22;
    UPROPERTY(EditAnywhere)
    float CapsuleHalfHeight = 44;
};
