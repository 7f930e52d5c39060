#include <stdexcept>

#include "engine/objects.h"
#include "net_fixture.h"

namespace poolcheck::engine {
namespace {

using Machines = NetFixture;

TEST(SimulationModes, StandaloneHasOnePlayerAndNoNetwork) {
    Simulation sim(NetMode::standalone, 0, 1);
    EXPECT_EQ(sim.server().GetNetMode(), NM_Standalone);
    EXPECT_NE(sim.pawn(0), nullptr);
    EXPECT_EQ(sim.join(), 0);
    auto* probe = sim.server().SpawnActor<ANetProbe>();
    probe->ToServer(1);
    probe->SetLifeSpan(1);
    sim.net_tick();
    sim.advance(60);
    EXPECT_THAT(probe->Events, ElementsAre("begin", "server 1"));
    EXPECT_TRUE(IsValid(probe));
    sim.advance(1);
    EXPECT_FALSE(IsValid(probe));
}

TEST(SimulationModes, AListenServerHasAPlayerWhomClientsSee) {
    const Simulation sim(NetMode::listen, 1, 1);
    EXPECT_EQ(sim.server().GetNetMode(), NM_ListenServer);
    EXPECT_EQ(sim.world(1).GetNetMode(), NM_Client);
    EXPECT_TRUE(sim.pawn(0)->IsLocallyControlled());
    EXPECT_EQ(sim.original_of(*sim.copy_of(*sim.pawn(0), 1)), sim.pawn(0));
}

TEST(SimulationModes, NoObjectOutlivesIt) {
    {
        Simulation sim(NetMode::dedicated, max_clients, 1);
        EXPECT_EQ(sim.join(), 0);
        sim.server().SpawnActor<ANetProbe>();
        sim.advance(1);
    }
    EXPECT_EQ(transient_object_count(), 0U);
}

TEST(SimulationModes, AWrongNumberOfClientsIsRefused) {
    EXPECT_THROW(Simulation(NetMode::standalone, 1, 1), std::invalid_argument);
    EXPECT_THROW(Simulation(NetMode::dedicated, max_clients + 1, 1), std::invalid_argument);
}

TEST_F(Machines, BadArgumentsAreRefused) {
    EXPECT_THROW(sim.leave(3), std::invalid_argument);
    EXPECT_THROW(sim.join(9), std::invalid_argument);
    EXPECT_THROW(sim.set_link(1, {.loss_percent = 101}), std::invalid_argument);
    EXPECT_THROW(sim.advance(-1), std::invalid_argument);
}

TEST_F(Machines, AClientThatRejoinsStartsAfresh) {
    probe.SetOwner(sim.pawn(1));
    make_dormant();
    sim.leave(1);
    sim.collect_garbage();
    EXPECT_EQ(sim.join(), 1);
    EXPECT_EQ(copy(), nullptr);
    sim.advance(1);
    EXPECT_THAT(events(), ElementsAre("begin"));
}

TEST_F(Machines, TravelKeepsClientsAndLinksButNoActorOrPacket) {
    sim.set_link(1, {.delay_frames = 5});
    sim.advance(1);
    sim.travel();
    EXPECT_FALSE(IsValid(&probe));
    EXPECT_TRUE(sim.is_quiet());
    const ANetProbe& next = spawn();
    sim.advance(5);
    EXPECT_EQ(sim.copy_of(next, 1), nullptr);
    EXPECT_NE(sim.copy_of(next, 2), nullptr);
    sim.advance(1);
    EXPECT_NE(sim.copy_of(next, 1), nullptr);
}

}  // namespace
}  // namespace poolcheck::engine
