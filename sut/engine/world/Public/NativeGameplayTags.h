#pragma once

#include "GameplayTagContainer.h"

class FNativeGameplayTag : public FGameplayTag {
public:
    explicit FNativeGameplayTag(const TCHAR* Name) : FGameplayTag(RequestGameplayTag(Name)) {}

    FGameplayTag GetTag() const { return *this; }
};

#define UE_DECLARE_GAMEPLAY_TAG_EXTERN(Variable) extern FNativeGameplayTag Variable;
#define UE_DEFINE_GAMEPLAY_TAG(Variable, Name) FNativeGameplayTag Variable(Name);
#define UE_DEFINE_GAMEPLAY_TAG_COMMENT(Variable, Name, Comment) UE_DEFINE_GAMEPLAY_TAG(Variable, Name)
#define UE_DEFINE_GAMEPLAY_TAG_STATIC(Variable, Name) static UE_DEFINE_GAMEPLAY_TAG(Variable, Name)
