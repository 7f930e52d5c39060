#include <limits>

#include "pool_fixture.h"

namespace poolcheck {
namespace {

TEST_F(PoolTest, ATimedReleaseFiresInTheFirstFramePastItsDeadline) {
    ABare* actor = acquire<ABare>();
    EXPECT_TRUE(pool().ReleaseActorAfter(actor, 0.5F));
    sim.advance(30);
    EXPECT_TRUE(pool().IsInUse(actor));
    sim.advance(1);
    EXPECT_FALSE(pool().IsInUse(actor));
}

TEST_F(PoolTest, ATimedReleaseDoesNotReachTheNextUse) {
    ABare* actor = acquire<ABare>();
    pool().ReleaseActorAfter(actor, 0.5F);
    pool().ReleaseActor(actor);
    ASSERT_EQ(acquire<ABare>(), actor);
    sim.advance(60);
    EXPECT_TRUE(pool().IsInUse(actor));
}

TEST_F(PoolTest, ASecondTimedReleaseReplacesTheFirst) {
    ABare* actor = acquire<ABare>();
    pool().ReleaseActorAfter(actor, 0.5F);
    pool().ReleaseActorAfter(actor, 1);
    sim.advance(60);
    EXPECT_TRUE(pool().IsInUse(actor));
    sim.advance(1);
    EXPECT_FALSE(pool().IsInUse(actor));
}

TEST_F(PoolTest, NoDelayReleasesNow) {
    for (const float seconds : {0.0F, -1.0F}) {
        ABare* actor = acquire<ABare>();
        EXPECT_TRUE(pool().ReleaseActorAfter(actor, seconds));
        EXPECT_FALSE(pool().IsInUse(actor));
    }
}

TEST_F(PoolTest, ATimedReleaseRefusesNanAndWhatIsNotInUse) {
    ABare* actor = acquire<ABare>();
    EXPECT_FALSE(pool().ReleaseActorAfter(actor, std::numeric_limits<float>::quiet_NaN()));
    EXPECT_TRUE(pool().IsInUse(actor));
    EXPECT_FALSE(pool().ReleaseActorAfter(parked<ABare>(), 1));
    EXPECT_FALSE(pool().ReleaseActorAfter(nullptr, 1));
}

}  // namespace
}  // namespace poolcheck
