#include "net_fixture.h"

namespace poolcheck::engine {
namespace {

using Relevancy = NetFixture;

TEST_F(Relevancy, HiddenAndNonCollidingGetsNoChannel) {
    set_shown(false);
    sim.advance(600);
    EXPECT_EQ(copy(), nullptr);
    EXPECT_EQ(sim.why_missed(probe, 1), Miss::not_relevant);
    probe.SetActorEnableCollision(true);
    sim.advance(1);
    EXPECT_NE(copy(), nullptr);
}

TEST_F(Relevancy, CullDistanceIsMeasuredFromEachViewpoint) {
    probe.SetActorLocation(far_away);
    sim.move_viewpoint(2, far_away - FVector(14'999, 0, 0));
    sim.net_tick();
    EXPECT_EQ(copy(1), nullptr);
    EXPECT_NE(copy(2), nullptr);
}

TEST_F(Relevancy, OwnerInstigatorAndAlwaysRelevantComeFirst) {
    set_shown(false);
    probe.SetOwner(sim.pawn(1));
    EXPECT_TRUE(sim.is_relevant(probe, 1));
    EXPECT_FALSE(sim.is_relevant(probe, 2));
    probe.SetInstigator(sim.pawn(2));
    EXPECT_TRUE(sim.is_relevant(probe, 2));
    probe.bAlwaysRelevant = true;
    EXPECT_TRUE(sim.is_relevant(probe, sim.join()));
}

TEST_F(Relevancy, OwnerRelevancyAndOnlyRelevantToOwner) {
    probe.bOnlyRelevantToOwner = true;
    EXPECT_FALSE(sim.is_relevant(probe, 1));
    probe.bNetUseOwnerRelevancy = true;
    probe.SetOwner(&spawn());
    EXPECT_TRUE(sim.is_relevant(probe, 1));
}

TEST_F(Relevancy, AnOpenChannelKeepsReplicatingUntilTheTimeoutDestroysTheCopy) {
    sim.advance(70);
    set_shown(false);
    sim.advance(289);
    ASSERT_NE(copy(), nullptr);
    EXPECT_TRUE(copy()->IsHidden());
    sim.advance(1);
    EXPECT_EQ(copy(), nullptr);
    EXPECT_EQ(sim.why_missed(probe, 1), Miss::closed_for_relevancy);
}

TEST_F(Relevancy, RegainingItBuildsANewCopy) {
    probe.Count = 4;
    open_channels();
    set_shown(false);
    sim.advance(300);
    set_shown(true);
    sim.advance(1);
    EXPECT_EQ(sim.status(probe, 1).builds, 2);
    EXPECT_THAT(events(), ElementsAre("count 0>4", "begin"));
}

}  // namespace
}  // namespace poolcheck::engine
