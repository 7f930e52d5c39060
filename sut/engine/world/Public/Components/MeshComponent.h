#pragma once

#include "Components/PrimitiveComponent.h"
#include "CoreMinimal.h"

#include "MeshComponent.generated.h"

UCLASS()
class UMeshComponent : public UPrimitiveComponent {
    GENERATED_BODY()
};
