#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "SoundAttenuation.generated.h"

UCLASS()
class USoundAttenuation : public UObject {
    GENERATED_BODY()
};
