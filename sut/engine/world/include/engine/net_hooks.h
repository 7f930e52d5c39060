// Where a world meets its net driver.
#pragma once

#include <cstdint>

#include "CoreMinimal.h"
#include "Engine/EngineBaseTypes.h"
#include "engine/reflection.h"

class AActor;
class UClass;
class UWorld;

namespace poolcheck::engine {

/// What a world asks of its net driver. The actor calls are made for every actor, replicating or not, on every machine.
class NetHooks {
public:
    virtual ~NetHooks() = default;

    /// The actor has finished construction and not yet begun play, or SetReplicates has changed its mind.
    virtual void actor_spawned(AActor& actor) = 0;
    /// After EndPlay, while the actor is still valid. Teardown calls it too.
    virtual void actor_destroyed(AActor& actor) = 0;
    /// SetNetDormancy has changed AActor::NetDormancy.
    virtual void dormancy_changed(AActor& actor, ENetDormancy previous) = 0;
    /// FlushNetDormancy or ForceNetUpdate on an actor that wants to be dormant. DORM_Initial is DORM_DormantAll by now.
    virtual void dormancy_flushed(AActor& actor) = 0;
    virtual void update_forced(AActor& actor) = 0;
    /// An RPC was called on `actor` or on one of its components. Returns whether it also runs on this machine.
    virtual bool route_rpc(AActor& actor, UObject& object, const Function& function, const Values& arguments) = 0;
    /// Game code is about to run in this world, so any replicated value may change. Called very often.
    virtual void game_code_ran() = 0;
};

/// Builds a client's copy of a server's actor under `tag`, up to and including PostInitializeComponents. The driver
/// then applies the first properties and calls PostNetInit, which begins play.
AActor* spawn_remote_copy(UWorld& world, UClass* actor_class, const FTransform& transform, std::uint32_t tag,
                          ENetRole role = ROLE_SimulatedProxy);

/// Destroys a copy, which a client's own Destroy refuses to do.
void destroy_remote_copy(AActor& copy);

}  // namespace poolcheck::engine
