#pragma once

#include "CoreMinimal.h"
#include "UObject/Object.h"

#include "DamageType.generated.h"

UCLASS()
class UDamageType : public UObject {
    GENERATED_BODY()

public:
    UPROPERTY()
    bool bCausedByWorld = false;
    UPROPERTY()
    float DamageImpulse = 800;
};
