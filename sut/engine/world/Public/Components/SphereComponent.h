#pragma once

#include "Components/ShapeComponent.h"

#include "SphereComponent.generated.h"

UCLASS()
class USphereComponent : public UShapeComponent {
    GENERATED_BODY()

public:
    FCollisionShape GetCollisionShape(float Inflation = 0) const override;
    void InitSphereRadius(float InRadius) { SphereRadius = InRadius; }
    void SetSphereRadius(float InRadius, bool bUpdateOverlaps = true);
    float GetUnscaledSphereRadius() const { return SphereRadius; }
    float GetScaledSphereRadius() const;

protected:
    UPROPERTY(EditAnywhere)
    float SphereRadius = 32;
};
