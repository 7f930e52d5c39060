// What a game feature's actions are told. There is no plugin manager: a driver or scenario calls the actions itself.
#pragma once

#include "Engine/WorldContext.h"

struct FGameFeatureStateChangeContext {
    void SetRequiredWorldContextHandle(FName Handle) { RequiredHandle = Handle; }
    bool ShouldApplyToWorldContext(const FWorldContext& Context) const {
        return RequiredHandle.IsNone() || RequiredHandle == Context.ContextHandle;
    }

    bool operator==(const FGameFeatureStateChangeContext&) const = default;
    friend uint32 GetTypeHash(const FGameFeatureStateChangeContext& Context) {
        return GetTypeHash(Context.RequiredHandle);
    }

private:
    FName RequiredHandle;
};

struct FGameFeatureActivatingContext : FGameFeatureStateChangeContext {};
struct FGameFeatureDeactivatingContext : FGameFeatureStateChangeContext {};
