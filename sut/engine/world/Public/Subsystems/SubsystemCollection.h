#pragma once

#include "CoreMinimal.h"

class UClass;
class UObject;
class USubsystem;

/// The subsystems of one world, game instance or engine.
class FSubsystemCollectionBase {
public:
    /// Makes and initialises every concrete subclass of `BaseClass` that wants to exist, in the order of their names.
    void Initialize(UObject& InOuter, const UClass* BaseClass);
    /// In the reverse of the order in which they finished initialising, so that a dependency outlives its user.
    void Deinitialize();

    USubsystem* InitializeDependency(UClass* SubsystemClass);
    template <class T>
    T* InitializeDependency() {
        return static_cast<T*>(InitializeDependency(T::StaticClass()));
    }

    /// The instance of exactly that class, or else the first of a subclass.
    USubsystem* GetSubsystem(const UClass* SubsystemClass) const;
    const TArray<USubsystem*>& GetSubsystems() const { return Subsystems; }

private:
    UObject* Outer = nullptr;
    const UClass* Base = nullptr;
    TArray<USubsystem*> Subsystems;
};
