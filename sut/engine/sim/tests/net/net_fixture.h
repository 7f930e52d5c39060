#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <utility>

#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "NetProbe.h"
#include "engine/assumptions.h"
#include "engine/simulation.h"
#include "engine/tags.h"

namespace poolcheck::engine {

using testing::ElementsAre;
using testing::IsEmpty;

inline const FVector far_away(20'000, 0, 0);

// A dedicated server, two clients, and one probe that no client has heard of yet.
class NetFixture : public testing::Test {
protected:
    ~NetFixture() override { reset_assumptions(); }

    ANetProbe& spawn() { return *sim.server().SpawnActor<ANetProbe>(); }
    ANetProbe* copy(int client = 1) { return static_cast<ANetProbe*>(sim.copy_of(probe, client)); }
    ChannelState channel(int client = 1) { return sim.status(probe, client).channel; }
    // What has happened to the copy since the last call.
    std::vector<std::string> events(int client = 1) { return std::exchange(copy(client)->Events, {}); }

    void open_channels() {
        sim.net_tick();
        events(1);
        events(2);
    }
    void set_shown(bool shown) {
        probe.SetActorHiddenInGame(!shown);
        probe.SetActorEnableCollision(shown);
    }
    void make_dormant() {
        open_channels();
        probe.SetNetDormancy(DORM_DormantAll);
        sim.net_tick();
    }

    Simulation sim{NetMode::dedicated, 2, 1};
    ANetProbe& probe = spawn();
};

}  // namespace poolcheck::engine
