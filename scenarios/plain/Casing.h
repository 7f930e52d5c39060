// A spent cartridge that knows nothing of pooling. All that it does is set up by its constructor, to happen on spawn.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "Casing.generated.h"

UCLASS()
class ACasing : public AActor {
    GENERATED_BODY()

public:
    ACasing();
};
