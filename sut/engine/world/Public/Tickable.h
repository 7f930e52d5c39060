#pragma once

#include "CoreMinimal.h"

class UWorld;

enum class ETickableTickType : uint8 { Conditional, Always, Never, NewObject };

/// Ticks once a frame, after the timers, with its own world or else with the server's. Class defaults do not tick.
class FTickableGameObject {
public:
    explicit FTickableGameObject(ETickableTickType StartingTickType = ETickableTickType::NewObject);
    FTickableGameObject(const FTickableGameObject&) = delete;
    FTickableGameObject& operator=(const FTickableGameObject&) = delete;
    virtual ~FTickableGameObject();

    virtual void Tick(float DeltaTime) = 0;
    virtual TStatId GetStatId() const = 0;
    virtual bool IsTickable() const { return true; }
    virtual bool IsAllowedToTick() const { return true; }
    virtual bool IsTickableWhenPaused() const { return false; }
    virtual bool IsTickableInEditor() const { return false; }
    virtual ETickableTickType GetTickableTickType() const { return ETickableTickType::Conditional; }
    virtual UWorld* GetTickableGameObjectWorld() const { return nullptr; }
    void SetTickableTickType(ETickableTickType NewTickType) { TickType = NewTickType; }

    /// Not part of Unreal: the type that was set, or else the one that the object asks for.
    ETickableTickType GetEffectiveTickType() const {
        return TickType == ETickableTickType::NewObject ? GetTickableTickType() : TickType;
    }

private:
    ETickableTickType TickType;
};
