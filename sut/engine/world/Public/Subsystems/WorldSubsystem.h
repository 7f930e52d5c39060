#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineBaseTypes.h"
#include "Subsystems/Subsystem.h"
#include "Tickable.h"

#include "WorldSubsystem.generated.h"

class UWorld;

UCLASS(Abstract)
class UWorldSubsystem : public USubsystem {
    GENERATED_BODY()

public:
    UWorld* GetWorld() const override;
    UWorld& GetWorldRef() const { return *GetWorld(); }
    bool ShouldCreateSubsystem(UObject* Outer) const override;
    virtual bool DoesSupportWorldType(EWorldType::Type WorldType) const;
    /// After every subsystem of the world has been initialised.
    virtual void PostInitialize() {}
    virtual void OnWorldComponentsUpdated(UWorld& /*World*/) {}
    /// Before any actor's BeginPlay.
    virtual void OnWorldBeginPlay(UWorld& /*InWorld*/) {}
    virtual void PreDeinitialize() {}
};

UCLASS(Abstract)
class UTickableWorldSubsystem : public UWorldSubsystem, public FTickableGameObject {
    GENERATED_BODY()

public:
    void Initialize(FSubsystemCollectionBase& /*Collection*/) override { bInitialized = true; }
    void Deinitialize() override { bInitialized = false; }
    bool IsInitialized() const { return bInitialized; }
    void Tick(float /*DeltaTime*/) override {}
    bool IsAllowedToTick() const override { return bInitialized; }
    TStatId GetStatId() const override { return {}; }
    UWorld* GetTickableGameObjectWorld() const override { return GetWorld(); }

private:
    bool bInitialized = false;
};
