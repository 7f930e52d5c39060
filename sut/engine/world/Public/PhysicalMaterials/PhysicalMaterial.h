#pragma once

#include "UObject/Object.h"

#include "PhysicalMaterial.generated.h"

enum EPhysicalSurface : uint8 {
    SurfaceType_Default,
    SurfaceType1,
    SurfaceType2,
    SurfaceType3,
    SurfaceType4,
    SurfaceType5,
    SurfaceType6,
    SurfaceType7,
    SurfaceType8,
};

/// No hit has one, so every surface is the default.
UCLASS()
class UPhysicalMaterial : public UObject {
    GENERATED_BODY()

public:
    static EPhysicalSurface DetermineSurfaceType(const UPhysicalMaterial* Material) {
        return Material != nullptr ? Material->SurfaceType.GetValue() : SurfaceType_Default;
    }

    UPROPERTY(EditAnywhere)
    TEnumAsByte<EPhysicalSurface> SurfaceType = SurfaceType_Default;
};
