#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "NiagaraSystem.generated.h"

UCLASS()
class UNiagaraSystem : public UObject {
    GENERATED_BODY()
};
