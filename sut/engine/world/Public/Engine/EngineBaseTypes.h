// Net modes, roles, and tick functions.
#pragma once

#include "CoreMinimal.h"

class AActor;
class UActorComponent;

enum ENetMode : uint8 { NM_Standalone, NM_DedicatedServer, NM_ListenServer, NM_Client, NM_MAX };

enum ENetRole : uint8 { ROLE_None, ROLE_SimulatedProxy, ROLE_AutonomousProxy, ROLE_Authority, ROLE_MAX };

enum ENetDormancy : uint8 { DORM_Never, DORM_Awake, DORM_DormantAll, DORM_DormantPartial, DORM_Initial, DORM_MAX };

namespace EEndPlayReason {
enum Type : uint8 { Destroyed, LevelTransition, EndPlayInEditor, RemovedFromWorld, Quit };
}

namespace EWorldType {
enum Type : uint8 { None, Game, Editor, PIE, EditorPreview, GamePreview, GameRPC, Inactive };
}

enum ELevelTick : uint8 { LEVELTICK_TimeOnly, LEVELTICK_ViewportsOnly, LEVELTICK_All, LEVELTICK_PauseTick };

enum ETickingGroup : uint8 {
    TG_PrePhysics,
    TG_StartPhysics,
    TG_DuringPhysics,
    TG_EndPhysics,
    TG_PostPhysics,
    TG_PostUpdateWork,
    TG_LastDemotable,
    TG_MAX,
};

namespace poolcheck::engine {
class TickList;
}

/// The settings and state of one actor's or component's tick.
struct FTickFunction {
    FTickFunction() = default;
    FTickFunction(const FTickFunction&) = delete;
    FTickFunction& operator=(const FTickFunction&) = delete;

    ETickingGroup TickGroup = TG_PrePhysics;
    ETickingGroup EndTickGroup = TG_PrePhysics;
    bool bCanEverTick = false;
    bool bStartWithTickEnabled = true;
    bool bAllowTickOnDedicatedServer = true;
    bool bTickEvenWhenPaused = false;
    bool bHighPriority = false;
    bool bRunOnAnyThread = false;
    /// Seconds between ticks; zero ticks every frame.
    float TickInterval = 0;

    void SetTickFunctionEnable(bool bInEnabled);
    bool IsTickFunctionEnabled() const { return bEnabled; }
    bool IsTickFunctionRegistered() const { return List != nullptr; }
    void UnRegisterTickFunction();

private:
    friend class poolcheck::engine::TickList;

    poolcheck::engine::TickList* List = nullptr;
    AActor* Actor = nullptr;
    UActorComponent* Component = nullptr;
    /// The order among one actor's ticks; the actor's own is 0.
    int32 Rank = 0;
    int64 LastFrame = 0;
    bool bHasTicked = false;
    bool bEnabled = false;
};

struct FActorTickFunction : FTickFunction {};
struct FActorComponentTickFunction : FTickFunction {};
