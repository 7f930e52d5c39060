#pragma once

#include "GameFeaturesSubsystem.h"

#include "GameFeatureAction.generated.h"

UCLASS(Abstract)
class UGameFeatureAction : public UObject {
    GENERATED_BODY()

public:
    virtual void OnGameFeatureRegistering() {}
    virtual void OnGameFeatureUnregistering() {}
    virtual void OnGameFeatureLoading() {}
    virtual void OnGameFeatureActivating(FGameFeatureActivatingContext& /*Context*/) { OnGameFeatureActivating(); }
    virtual void OnGameFeatureActivating() {}
    virtual void OnGameFeatureDeactivating(FGameFeatureDeactivatingContext& /*Context*/) {}
};
