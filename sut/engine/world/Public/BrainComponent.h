#pragma once

#include "Components/ActorComponent.h"

#include "BrainComponent.generated.h"

/// The interface of an AI's logic. As in Unreal, the base class has none; behaviour trees are not simulated.
UCLASS()
class UBrainComponent : public UActorComponent {
    GENERATED_BODY()

public:
    virtual void StartLogic() {}
    virtual void RestartLogic() {}
    virtual void StopLogic(const FString& /*Reason*/) {}
    virtual void PauseLogic(const FString& /*Reason*/) {}
    virtual void Cleanup() {}
    virtual bool IsRunning() const { return false; }
};
