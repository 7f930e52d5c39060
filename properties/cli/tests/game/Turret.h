// Game code for the tests of the command line.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "Turret.generated.h"

// Broken on purpose: nothing reloads it.
UCLASS()
class ATurret : public AActor {
    GENERATED_BODY()

public:
    UFUNCTION(BlueprintCallable)
    void Fire() { bLoaded = false; }

    UFUNCTION(BlueprintPure)
    bool IsLoaded() const { return bLoaded; }

private:
    bool bLoaded = true;
};

UCLASS()
class ASandbag : public AActor {
    GENERATED_BODY()
};
