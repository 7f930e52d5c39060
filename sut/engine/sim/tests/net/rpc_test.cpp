#include "net_fixture.h"

namespace poolcheck::engine {
namespace {

using Rpcs = NetFixture;

TEST_F(Rpcs, AMulticastRunsOnTheServerAndOnRelevantClientsOnly) {
    sim.move_viewpoint(2, far_away);
    probe.ReliableMulticast(1);
    sim.advance(1);
    EXPECT_THAT(probe.Events, ElementsAre("begin", "reliable 1"));
    EXPECT_THAT(events(1), ElementsAre("begin", "reliable 1"));
    sim.move_viewpoint(2, FVector::ZeroVector);
    const int late = sim.join();
    sim.advance(1);
    EXPECT_THAT(events(2), ElementsAre("begin"));
    EXPECT_THAT(events(late), ElementsAre("begin"));
}

TEST_F(Rpcs, AMulticastCalledOnAClientIsLocal) {
    open_channels();
    copy()->ReliableMulticast(1);
    sim.advance(2);
    EXPECT_THAT(events(1), ElementsAre("reliable 1"));
    EXPECT_THAT(events(2), IsEmpty());
}

TEST_F(Rpcs, ReliableCallsComeBeforePropertiesAndUnreliableMulticastsAfter) {
    open_channels();
    probe.UnreliableMulticast(1);
    probe.Count = 1;
    probe.ReliableMulticast(2);
    sim.advance(1);
    EXPECT_THAT(events(), ElementsAre("reliable 2", "count 0>1", "unreliable 1"));
}

TEST_F(Rpcs, PropertiesOvertakeALostReliableCallAndAnUnreliableOneStaysLost) {
    open_channels();
    sim.drop_next_update(1);
    probe.ReliableMulticast(1);
    probe.UnreliableMulticast(2);
    sim.advance(1);
    probe.Count = 1;
    sim.advance(5);
    EXPECT_THAT(events(), ElementsAre("count 0>1", "reliable 1"));
}

TEST_F(Rpcs, OnlyTwoUnreliableMulticastsFitInAnUpdate) {
    open_channels();
    for (int number = 1; number <= 3; ++number) {
        probe.UnreliableMulticast(number);
    }
    sim.net_tick();
    EXPECT_THAT(events(), ElementsAre("unreliable 1", "unreliable 2"));
}

TEST_F(Rpcs, OnlyAReliableMulticastReachesAnIrrelevantActorsOpenChannel) {
    open_channels();
    set_shown(false);
    probe.UnreliableMulticast(1);
    probe.ReliableMulticast(2);
    sim.net_tick();
    EXPECT_THAT(events(), ElementsAre("reliable 2"));
}

TEST_F(Rpcs, AMulticastOnADormantActorFollowsItsSwitch) {
    make_dormant();
    probe.ReliableMulticast(1);
    sim.advance(1);
    set_assumption(Assumption::multicast_wakes_dormant, false);
    probe.ReliableMulticast(2);
    sim.advance(1);
    EXPECT_THAT(events(), ElementsAre("reliable 1"));
}

TEST_F(Rpcs, AClientCallRunsOnTheOwnerOrOnTheServerIfThereIsNone) {
    open_channels();
    probe.ToOwner(nullptr);
    probe.SetOwner(sim.pawn(2));
    probe.ToOwner(&probe);
    sim.advance(1);
    EXPECT_THAT(probe.Events, ElementsAre("begin", "owner other"));
    EXPECT_THAT(events(1), IsEmpty());
    EXPECT_THAT(events(2), ElementsAre("owner self"));
}

TEST_F(Rpcs, AServerCallNeedsOwnershipAndPassesValidation) {
    probe.SetOwner(sim.pawn(1));
    open_channels();
    copy(1)->ToServer(1);
    copy(1)->ToServer(-1);
    copy(2)->ToServer(2);
    sim.advance(1);
    EXPECT_THAT(probe.Events, ElementsAre("begin", "server 1"));
    EXPECT_THAT(events(1), IsEmpty());
}

}  // namespace
}  // namespace poolcheck::engine
