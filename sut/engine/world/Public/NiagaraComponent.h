#pragma once

#include "NiagaraSystem.h"
#include "Particles/ParticleSystemComponent.h"

#include "NiagaraComponent.generated.h"

class UNiagaraComponent;

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FOnNiagaraSystemFinished, UNiagaraComponent*, PSystem);

UCLASS()
class UNiagaraComponent : public UFXSystemComponent {
    GENERATED_BODY()

public:
    void SetAsset(UNiagaraSystem* InAsset, bool /*bResetExistingOverrideParameters*/ = true) { Asset = InAsset; }
    UNiagaraSystem* GetAsset() const { return Asset; }
    void ResetSystem() { Activate(true); }
    void ReinitializeSystem() { Activate(true); }
    void SetAutoDestroy(bool bInAutoDestroy) { bAutoDestroy = bInAutoDestroy; }
    bool IsComplete() const { return !IsActive(); }
    void SetVariableFloat(FName Name, float Value) { SetFloatParameter(Name, Value); }
    void SetVariableVec3(FName Name, const FVector& Value) { SetVectorParameter(Name, Value); }
    void SetVariableLinearColor(FName Name, const FLinearColor& Value) { SetColorParameter(Name, Value); }

    UPROPERTY(BlueprintAssignable)
    FOnNiagaraSystemFinished OnSystemFinished;

protected:
    const UObject* GetEffectAsset() const override { return Asset; }
    void BroadcastFinished() override { OnSystemFinished.Broadcast(this); }

private:
    UPROPERTY()
    TObjectPtr<UNiagaraSystem> Asset;
};
