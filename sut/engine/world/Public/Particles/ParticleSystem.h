#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "ParticleSystem.generated.h"

UCLASS()
class UParticleSystem : public UObject {
    GENERATED_BODY()
};
