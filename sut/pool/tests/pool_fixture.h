// A world with the pool in it.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "Engine/World.h"
#include "GameFramework/Pawn.h"
#include "Pooling/CrimsonPoolSubsystem.h"
#include "TestActors.h"
#include "engine/actor_queries.h"
#include "engine/contact.h"
#include "engine/simulation.h"

namespace poolcheck {

using testing::ElementsAre;

class PoolTest : public testing::Test {
protected:
    explicit PoolTest(engine::NetMode mode = engine::NetMode::standalone, int clients = 0) : sim(mode, clients, 1) {}

    UCrimsonPoolSubsystem& pool(int machine = 0) { return *sim.world(machine).GetSubsystem<UCrimsonPoolSubsystem>(); }

    template <class Actor>
    Actor* acquire(const FTransform& transform = FTransform::Identity) {
        return Cast<Actor>(pool().AcquireActor(Actor::StaticClass(), transform));
    }

    // An instance that the next acquire will hand out, for a test to prepare.
    template <class Actor>
    Actor* parked() {
        Actor* actor = acquire<Actor>();
        pool().ReleaseActor(actor);
        return actor;
    }

    engine::Simulation sim;
};

}  // namespace poolcheck
