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

class UEngineTypes {
public:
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

    /// There is no screen.
    template <class... Arguments>
    static void PrintString(const Arguments&... /*Ignored*/) {}
};
