#pragma once

#include "CoreMinimal.h"
#include "Materials/MaterialInterface.h"

#include "Material.generated.h"

UCLASS()
class UMaterial : public UMaterialInterface {
    GENERATED_BODY()
};
