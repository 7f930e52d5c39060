#pragma once

#include "CoreMinimal.h"
#include "Sound/SoundBase.h"

#include "SoundWave.generated.h"

UCLASS()
class USoundWave : public USoundBase {
    GENERATED_BODY()
};
