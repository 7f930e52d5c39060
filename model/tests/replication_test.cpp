#include "model/replication.h"

#include <gtest/gtest.h>

namespace poolcheck::model {
namespace {

constexpr Source shown{.use = UseId{0}, .relevant = true};
constexpr Source hidden_awake{.use = UseId{0}};
constexpr Source hidden_dormant{.use = UseId{0}, .wants_dormancy = true};
constexpr Source shown_again{.use = UseId{1}, .relevant = true};

Replica opened_at(Frames now) {
    return after_update({}, shown, {.now = now, .net_tick = true});
}

TEST(Replication, AnIrrelevantInstanceGetsNoCopy) {
    EXPECT_FALSE(after_frames({}, hidden_awake, 0, 1000).has_copy);
}

TEST(Replication, AnAwakeParkedInstanceLosesItsCopyExactlyAtTheTimeout) {
    EXPECT_TRUE(after_frames(opened_at(7), hidden_awake, 7, 306).has_copy);
    const Replica lost = after_frames(opened_at(7), hidden_awake, 7, 307);
    EXPECT_FALSE(lost.has_copy);
    EXPECT_EQ(after_frames(lost, shown_again, 307, 308).builds, 2);
}

TEST(Replication, TheTimeoutCountsFromTheLastTestThatFoundItRelevant) {
    const Replica used = after_frames(opened_at(7), shown, 7, 119);
    EXPECT_TRUE(after_frames(used, hidden_awake, 119, 359).has_copy);
    EXPECT_FALSE(after_frames(used, hidden_awake, 119, 360).has_copy);
}

TEST(Replication, ADormantCopySurvivesAndServesTheNextUse) {
    const Replica parked = after_frames(opened_at(0), hidden_dormant, 0, 100'000);
    EXPECT_EQ(parked.channel, Channel::dormant);
    EXPECT_EQ(after_frames(parked, shown_again, 0, 10).seen, UseId{0});
    const Replica reused = after_frames(after_wake(parked), shown_again, 0, 1);
    EXPECT_EQ(reused.builds, 1);
    EXPECT_EQ(reused.seen, UseId{1});
}

TEST(Replication, WakingAnIrrelevantInstanceLeavesItsCopyAsItWas) {
    const Replica dormant = after_frames(opened_at(0), hidden_dormant, 0, 1);
    const Replica ghost = after_frames(after_wake(dormant), {.use = UseId{1}}, 1, 1000);
    EXPECT_TRUE(ghost.has_copy);
    EXPECT_EQ(ghost.seen, UseId{0});
}

TEST(Replication, ASlowInstanceWaitsForItsPeriodUnlessForced) {
    const Source slow{.use = UseId{1}, .relevant = true, .period = period_of(10)};
    EXPECT_EQ(after_frames(opened_at(0), slow, 0, 5).seen, UseId{0});
    EXPECT_EQ(after_frames(opened_at(0), slow, 0, 6).seen, UseId{1});
    EXPECT_EQ(after_update(opened_at(0), slow, {.now = 1, .forced = true}).seen, UseId{1});
}

TEST(ReplicationRules, TheExactCheckSeesEachDifference) {
    const Replica predicted = opened_at(0);
    EXPECT_FALSE(check_exact(predicted, predicted));
    EXPECT_TRUE(check_exact(predicted, {Channel::open, false, 1, UseId{0}}));
    EXPECT_TRUE(check_exact(predicted, {Channel::open, true, 2, UseId{0}}));
    EXPECT_TRUE(check_exact(predicted, {Channel::dormant, true, 1, UseId{0}}));
    EXPECT_TRUE(check_exact(predicted, {Channel::open, true, 1, UseId{1}}));
}

TEST(ReplicationRules, TheBoundAllowsLatenessUntilHealing) {
    const Replica late{.channel = Channel::open};
    EXPECT_FALSE(check_bounded({}, late));
    EXPECT_TRUE(check_bounded({}, {.channel = Channel::dormant}));
    EXPECT_TRUE(check_settled(shown, late));
    EXPECT_TRUE(check_settled(shown_again, opened_at(0)));
    EXPECT_FALSE(check_settled(shown, opened_at(0)));
    EXPECT_FALSE(check_settled(hidden_awake, late));
}

TEST(ReplicationRules, ARebuiltCopyHasNotSurvived) {
    EXPECT_FALSE(check_survives(opened_at(0), opened_at(0)));
    EXPECT_TRUE(check_survives(opened_at(0), {Channel::open, true, 2}));
    EXPECT_TRUE(check_survives(opened_at(0), {Channel::closed, false, 1}));
}

TEST(ReplicationRules, InstancesAreAwakeInHooksAndDormantWhileParked) {
    EXPECT_TRUE(check_dormancy(Moment::acquire_hook, true, true));
    EXPECT_TRUE(check_dormancy(Moment::release_hook, true, true));
    EXPECT_TRUE(check_dormancy(Moment::parked, false, true));
    EXPECT_FALSE(check_dormancy(Moment::parked, true, true));
    EXPECT_FALSE(check_dormancy(Moment::parked, false, false));
    EXPECT_TRUE(check_dormancy_warnings(0, 1));
    EXPECT_FALSE(check_dormancy_warnings(1, 1));
}

}  // namespace
}  // namespace poolcheck::model
