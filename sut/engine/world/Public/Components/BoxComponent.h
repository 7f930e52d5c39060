#pragma once

#include "Components/ShapeComponent.h"

#include "BoxComponent.generated.h"

UCLASS()
class UBoxComponent : public UShapeComponent {
    GENERATED_BODY()

public:
    FCollisionShape GetCollisionShape(float Inflation = 0) const override;
    void InitBoxExtent(const FVector& InExtent) { BoxExtent = InExtent; }
    void SetBoxExtent(const FVector& InExtent, bool bUpdateOverlaps = true);
    FVector GetUnscaledBoxExtent() const { return BoxExtent; }
    FVector GetScaledBoxExtent() const { return BoxExtent * GetComponentScale().GetAbs(); }

protected:
    UPROPERTY(EditAnywhere)
    FVector BoxExtent = FVector(32, 32, 32);
};
