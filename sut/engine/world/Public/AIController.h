#pragma once

#include "BrainComponent.h"
#include "GameFramework/Controller.h"

#include "AIController.generated.h"

UCLASS()
class AAIController : public AController {
    GENERATED_BODY()

public:
    /// Null unless game code has added one.
    UBrainComponent* GetBrainComponent() const { return FindComponentByClass<UBrainComponent>(); }
};
