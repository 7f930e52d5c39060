#pragma once

#include "GameFramework/Actor.h"
#include "GameFramework/Pawn.h"

#include "Controller.generated.h"

UCLASS(Abstract)
class AController : public AActor {
    GENERATED_BODY()

public:
    explicit AController(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    void Destroyed() override;
    /// Does nothing without authority.
    void Possess(APawn* InPawn);
    void UnPossess();
    /// Nothing follows a path here, so there is nothing to stop.
    virtual void StopMovement() {}
    virtual void SetPawn(APawn* InPawn) { Pawn = InPawn; }
    APawn* GetPawn() const { return Pawn; }
    template <class T>
    T* GetPawn() const {
        return Cast<T>(GetPawn());
    }
    virtual bool IsLocalController() const { return HasAuthority(); }
    bool IsPlayerController() const;

protected:
    virtual void OnPossess(APawn* InPawn);
    virtual void OnUnPossess();

private:
    UPROPERTY()
    APawn* Pawn = nullptr;
};
