#pragma once

#include "Components/PrimitiveComponent.h"

#include "ShapeComponent.generated.h"

/// A simple collision shape: hidden in game, and overlapping everything until told otherwise.
UCLASS(Abstract)
class UShapeComponent : public UPrimitiveComponent {
    GENERATED_BODY()

public:
    explicit UShapeComponent(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    FColor ShapeColor;
};
