#pragma once

#include "CoreMinimal.h"
#include "Engine/World.h"

/// The first six are the built-in object channels; a project's own follow.
enum EObjectTypeQuery : uint8 {
    ObjectTypeQuery1,
    ObjectTypeQuery2,
    ObjectTypeQuery3,
    ObjectTypeQuery4,
    ObjectTypeQuery5,
    ObjectTypeQuery6,
    ObjectTypeQuery7,
    ObjectTypeQuery8,
};

/// Visibility and camera; a project's own trace channels follow.
enum ETraceTypeQuery : uint8 { TraceTypeQuery1, TraceTypeQuery2, TraceTypeQuery3, TraceTypeQuery4 };

namespace EDrawDebugTrace {
enum Type { None, ForOneFrame, ForDuration, Persistent };
}

class UEngineTypes {
public:
    static ETraceTypeQuery ConvertToTraceType(ECollisionChannel Channel);
    static ECollisionChannel ConvertToCollisionChannel(ETraceTypeQuery TraceType);
    static EObjectTypeQuery ConvertToObjectType(ECollisionChannel Channel);
    static ECollisionChannel ConvertToCollisionChannel(EObjectTypeQuery ObjectType);
};

class UKismetSystemLibrary {
public:
    static bool IsValid(const UObject* Object) { return ::IsValid(Object); }
    static bool IsValidClass(const UClass* Class) { return Class != nullptr; }
    static bool DoesImplementInterface(const UObject* Object, const UClass* Interface);
    static bool DoesClassImplementInterface(const UClass* Class, const UClass* Interface);
    static FString GetObjectName(const UObject* Object) { return GetNameSafe(Object); }
    static FString GetDisplayName(const UObject* Object) { return Object != nullptr ? Object->GetName() : FString(); }
    static bool IsServer(const UObject* WorldContextObject);
    static bool IsDedicatedServer(const UObject* WorldContextObject);
    static bool IsStandalone(const UObject* WorldContextObject);
    static double GetGameTimeInSeconds(const UObject* WorldContextObject);
    static bool SphereOverlapActors(const UObject* WorldContextObject, const FVector& Location, float Radius,
                                    const TArray<TEnumAsByte<EObjectTypeQuery>>& ObjectTypes, const UClass* ClassFilter,
                                    const TArray<AActor*>& ActorsToIgnore, TArray<AActor*>& OutActors);
    static bool SphereTraceSingle(const UObject* WorldContextObject, const FVector& Start, const FVector& End,
                                  float Radius, ETraceTypeQuery TraceChannel, bool bTraceComplex,
                                  const TArray<AActor*>& ActorsToIgnore, EDrawDebugTrace::Type DrawDebugType,
                                  FHitResult& OutHit, bool bIgnoreSelf, FLinearColor TraceColor = {},
                                  FLinearColor TraceHitColor = {}, float DrawTime = 0);
    template <class... Rest>
    static bool LineTraceSingle(const UObject* WorldContextObject, const FVector& Start, const FVector& End,
                                ETraceTypeQuery TraceChannel, bool bTraceComplex, const TArray<AActor*>& ActorsToIgnore,
                                Rest&&... Others) {
        return SphereTraceSingle(WorldContextObject, Start, End, 0, TraceChannel, bTraceComplex, ActorsToIgnore,
                                 Others...);
    }

    /// There is no screen.
    template <class... Arguments>
    static void PrintString(const Arguments&... /*Ignored*/) {}
};
