#pragma once

#include "GameFramework/Actor.h"

#include "Pawn.generated.h"

class AController;
class UInputComponent;

enum class EAutoPossessAI : uint8 { Disabled, PlacedInWorld, Spawned, PlacedInWorldOrSpawned };

/// An actor that a controller can possess. It is its own instigator unless given another.
UCLASS()
class APawn : public AActor {
    GENERATED_BODY()

public:
    explicit APawn(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    void PreInitializeComponents() override;
    void PostInitializeComponents() override;
    void Destroyed() override;
    bool IsNetRelevantFor(const AActor* RealViewer, const AActor* ViewTarget,
                          const FVector& SrcLocation) const override;
    virtual void PossessedBy(AController* NewController);
    virtual void UnPossessed();
    virtual void SpawnDefaultController();
    /// Reported as unsupported.
    virtual void AddMovementInput(FVector WorldDirection, float ScaleValue = 1, bool bForce = false);
    /// No player gives input, so the engine never calls this.
    virtual void SetupPlayerInputComponent(UInputComponent* /*PlayerInputComponent*/) {}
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
    UClass* AIControllerClass = nullptr;
    EAutoPossessAI AutoPossessAI = EAutoPossessAI::PlacedInWorld;
};
