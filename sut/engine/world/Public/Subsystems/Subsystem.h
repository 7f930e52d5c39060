#pragma once

#include "CoreMinimal.h"
#include "Subsystems/SubsystemCollection.h"
#include "UObject/Object.h"

#include "Subsystem.generated.h"

/// An object that is made automatically, one of each class, and lives as long as its world, game instance or engine.
UCLASS(Abstract)
class USubsystem : public UObject {
    GENERATED_BODY()

public:
    /// Asked of the class default object.
    virtual bool ShouldCreateSubsystem(UObject* /*Outer*/) const { return true; }
    virtual void Initialize(FSubsystemCollectionBase& /*Collection*/) {}
    virtual void Deinitialize() {}
};
