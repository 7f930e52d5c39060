#pragma once

#include "Components/PrimitiveComponent.h"
#include "Particles/ParticleSystem.h"

#include "ParticleSystemComponent.generated.h"

class UParticleSystemComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnSystemFinished, UParticleSystemComponent*, PSystem);

/// What Cascade and Niagara components share. Each play is reported as an effect and lasts one second.
UCLASS(Abstract)
class UFXSystemComponent : public UPrimitiveComponent {
    GENERATED_BODY()

public:
    explicit UFXSystemComponent(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    void Activate(bool bReset = false) override;
    void Deactivate() override;
    void ActivateSystem(bool /*bFlagAsJustAttached*/ = false) { Activate(true); }
    virtual void DeactivateImmediate() { Deactivate(); }
    void SetFloatParameter(FName Name, float Value) { Parameters.Add(Name, FLinearColor(Value, 0, 0, 0)); }
    void SetVectorParameter(FName Name, const FVector& Value);
    void SetColorParameter(FName Name, const FLinearColor& Value) { Parameters.Add(Name, Value); }

    bool bAutoDestroy = false;

protected:
    virtual const UObject* GetEffectAsset() const { return nullptr; }
    /// When a play runs to its end.
    virtual void BroadcastFinished() {}

private:
    void Finish();

    TMap<FName, FLinearColor> Parameters;
    FTimerHandle FinishTimer;
};

UCLASS()
class UParticleSystemComponent : public UFXSystemComponent {
    GENERATED_BODY()

public:
    void SetTemplate(UParticleSystem* NewTemplate) { Template = NewTemplate; }
    void DeactivateSystem() { Deactivate(); }

    UPROPERTY()
    TObjectPtr<UParticleSystem> Template;
    UPROPERTY(BlueprintAssignable)
    FOnSystemFinished OnSystemFinished;

protected:
    const UObject* GetEffectAsset() const override { return Template; }
    void BroadcastFinished() override { OnSystemFinished.Broadcast(this); }
};
