#pragma once

#include "CoreMinimal.h"
#include "Materials/MaterialInterface.h"

#include "MaterialInstanceDynamic.generated.h"

UCLASS()
class UMaterialInstanceDynamic : public UMaterialInterface {
    GENERATED_BODY()

public:
    static UMaterialInstanceDynamic* Create(UMaterialInterface* ParentMaterial, UObject* InOuter);

    void SetScalarParameterValue(FName Name, float Value) { ScalarValues.Add(Name, Value); }
    void SetVectorParameterValue(FName Name, const FLinearColor& Value) { VectorValues.Add(Name, Value); }
    float K2_GetScalarParameterValue(FName Name) const { return ScalarValues.FindRef(Name); }
    FLinearColor K2_GetVectorParameterValue(FName Name) const { return VectorValues.FindRef(Name); }
    void ClearParameterValues();

    UPROPERTY()
    TObjectPtr<UMaterialInterface> Parent;

private:
    TMap<FName, float> ScalarValues;
    TMap<FName, FLinearColor> VectorValues;
};
