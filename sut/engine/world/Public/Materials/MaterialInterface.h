#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "MaterialInterface.generated.h"

UCLASS()
class UMaterialInterface : public UObject {
    GENERATED_BODY()
};
