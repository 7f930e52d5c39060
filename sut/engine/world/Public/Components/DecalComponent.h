#pragma once

#include "Components/SceneComponent.h"
#include "Materials/MaterialInterface.h"

#include "DecalComponent.generated.h"

UCLASS()
class UDecalComponent : public USceneComponent {
    GENERATED_BODY()

public:
    void SetDecalMaterial(UMaterialInterface* NewMaterial) { DecalMaterial = NewMaterial; }
    UMaterialInterface* GetDecalMaterial() const { return DecalMaterial; }
    /// When the fade ends the component is destroyed, and by default its owner too.
    void SetFadeOut(float StartDelay, float Duration, bool bInDestroyOwnerAfterFade = true);
    /// Zero cancels.
    void SetLifeSpan(float LifeSpan);
    void SetFadeScreenSize(float NewFadeScreenSize) { FadeScreenSize = NewFadeScreenSize; }

    UPROPERTY(EditAnywhere)
    FVector DecalSize = FVector(128, 256, 256);
    float FadeScreenSize = 0.01F;
    bool bDestroyOwnerAfterFade = false;

private:
    void LifeSpanCallback();

    UPROPERTY()
    TObjectPtr<UMaterialInterface> DecalMaterial;
    FTimerHandle LifeSpanTimer;
};
