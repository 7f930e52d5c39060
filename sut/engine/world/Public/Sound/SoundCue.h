#pragma once

#include "CoreMinimal.h"
#include "Sound/SoundBase.h"

#include "SoundCue.generated.h"

UCLASS()
class USoundCue : public USoundBase {
    GENERATED_BODY()
};
