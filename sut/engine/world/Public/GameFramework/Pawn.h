#pragma once

#include "GameFramework/Actor.h"

#include "Pawn.generated.h"

class AController;

/// An actor that a controller can possess. It is its own instigator unless given another.
UCLASS()
class APawn : public AActor {
    GENERATED_BODY()

public:
    explicit APawn(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    void PreInitializeComponents() override;
    void Destroyed() override;
    bool IsNetRelevantFor(const AActor* RealViewer, const AActor* ViewTarget,
                          const FVector& SrcLocation) const override;
    virtual void PossessedBy(AController* NewController);
    virtual void UnPossessed();
    virtual void OnRep_Controller() {}
    AController* GetController() const { return Controller; }
    template <class T>
    T* GetController() const {
        return Cast<T>(GetController());
    }
    virtual bool IsLocallyControlled() const;
    virtual bool IsPlayerControlled() const;

    UPROPERTY()
    AController* Controller = nullptr;
};
