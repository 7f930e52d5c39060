#include "Net/UnrealNetwork.h"
#include "UObject/CoreUObject.h"
#include "engine/reflection.h"

void IRepChangedPropertyTracker::SetActive(const UClass* Class, const char* Name, bool bActive) {
    const poolcheck::engine::Property* Property = poolcheck::engine::find_property(*Class, Name);
    checkf(Property != nullptr, TEXT("%s has no property %s"), *Class->GetName(), Name);
    std::erase(SwitchedOff, Property);
    if (!bActive) {
        SwitchedOff.push_back(Property);
    }
}

namespace poolcheck::engine {

void register_replicated(TArray<FLifetimeProperty>& registered, const UClass* type, const char* name,
                         const FDoRepLifetimeParams& params) {
    const Property* property = find_property(*type, name);
    checkf(property != nullptr && (property->has(Property::replicated) || params.Condition == COND_Never),
           TEXT("%s::%s is registered for replication, but is not a UPROPERTY marked Replicated or ReplicatedUsing"),
           *type->GetName(), name);
    registered.RemoveAll([property](const FLifetimeProperty& other) { return other.Property == property; });
    registered.Add({property, params.Condition, params.RepNotifyCondition, params.bIsPushBased});
}

}  // namespace poolcheck::engine
