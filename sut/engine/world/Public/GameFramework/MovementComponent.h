// The base of components that move another component.
#pragma once

#include "Components/ActorComponent.h"
#include "Components/PrimitiveComponent.h"
#include "CoreMinimal.h"

#include "MovementComponent.generated.h"

UCLASS(Abstract)
class UMovementComponent : public UActorComponent {
    GENERATED_BODY()

public:
    explicit UMovementComponent(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    void OnRegister() override;
    void InitializeComponent() override;
    /// Also zeroes the velocity.
    void Deactivate() override;

    virtual void SetUpdatedComponent(USceneComponent* NewUpdatedComponent);
    /// With bAutoUpdateTickRegistration, ticks exactly while there is a component to move and bAutoActivate is set.
    virtual void UpdateTickRegistration();
    virtual void UpdateComponentVelocity();
    virtual void StopMovementImmediately();
    virtual float GetGravityZ() const;
    virtual float GetMaxSpeed() const { return 0; }
    virtual bool ShouldSkipUpdate(float DeltaTime) const;
    virtual void HandleImpact(const FHitResult& /*Hit*/, float /*TimeSlice*/ = 0,
                              const FVector& /*MoveDelta*/ = FVector::ZeroVector) {}
    bool MoveUpdatedComponent(const FVector& Delta, const FQuat& NewRotation, bool bSweep,
                              FHitResult* OutHit = nullptr);
    bool SafeMoveUpdatedComponent(const FVector& Delta, const FQuat& NewRotation, bool bSweep, FHitResult& OutHit);

    UPROPERTY()
    TObjectPtr<USceneComponent> UpdatedComponent;
    UPROPERTY()
    TObjectPtr<UPrimitiveComponent> UpdatedPrimitive;
    UPROPERTY()
    FVector Velocity = FVector::ZeroVector;
    bool bAutoRegisterUpdatedComponent = true;
    bool bAutoUpdateTickRegistration = true;
    bool bTickBeforeOwner = true;

protected:
    void RegisterComponentTickFunctions(bool bRegister) override;

private:
    void AdoptRoot();
};
