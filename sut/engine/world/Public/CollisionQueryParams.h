// What a trace or an overlap query looks for and what it leaves out.
#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"

class AActor;
class UPrimitiveComponent;

#define SCENE_QUERY_STAT(Name) FName(#Name)
#define ECC_TO_BITFIELD(Channel) (1 << (Channel))

struct FCollisionQueryParams {
    FCollisionQueryParams() = default;
    FCollisionQueryParams(FName InTraceTag, bool bInTraceComplex = false, const AActor* InIgnoreActor = nullptr)
        : TraceTag(InTraceTag), bTraceComplex(bInTraceComplex) {
        AddIgnoredActor(InIgnoreActor);
    }

    void AddIgnoredActor(const AActor* Actor) {
        if (Actor != nullptr) {
            IgnoredActors.Add(Actor);
        }
    }
    template <class ArrayType>
    void AddIgnoredActors(const ArrayType& Actors) {
        for (const AActor* Actor : Actors) {
            AddIgnoredActor(Actor);
        }
    }
    void AddIgnoredComponent(const UPrimitiveComponent* Component) { IgnoredComponents.Add(Component); }
    void ClearIgnoredActors() { IgnoredActors.Reset(); }

    static const FCollisionQueryParams DefaultQueryParam;

    FName TraceTag;
    bool bTraceComplex = false;
    bool bReturnPhysicalMaterial = false;
    TArray<const AActor*> IgnoredActors;
    TArray<const UPrimitiveComponent*> IgnoredComponents;
};

struct FCollisionObjectQueryParams {
    enum InitType { AllObjects, AllStaticObjects, AllDynamicObjects };

    FCollisionObjectQueryParams() = default;
    FCollisionObjectQueryParams(ECollisionChannel Channel) { AddObjectTypesToQuery(Channel); }
    FCollisionObjectQueryParams(int32 InObjectTypes) : ObjectTypesToQuery(static_cast<uint32>(InObjectTypes)) {}
    FCollisionObjectQueryParams(InitType Which);

    void AddObjectTypesToQuery(ECollisionChannel Channel) { ObjectTypesToQuery |= 1U << Channel; }

    uint32 ObjectTypesToQuery = 0;
};
