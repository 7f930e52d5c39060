#pragma once

#include "GameFramework/Actor.h"

#include "Info.generated.h"

/// An actor with no presence in the world, such as a manager.
UCLASS(Abstract)
class AInfo : public AActor {
    GENERATED_BODY()

public:
    explicit AInfo(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());
};
