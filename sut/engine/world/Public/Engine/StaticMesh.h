#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "StaticMesh.generated.h"

UCLASS()
class UStaticMesh : public UObject {
    GENERATED_BODY()
};
