#include "pool_fixture.h"

namespace poolcheck {
namespace {

TEST_F(PoolTest, DrainReleasesInAcquireOrderThenDestroys) {
    AHooked* spawned_first = acquire<AHooked>();
    AHooked* spawned_second = acquire<AHooked>();
    pool().ReleaseActor(spawned_first);
    acquire<AHooked>();
    std::vector<AActor*> released;
    for (AHooked* actor : {spawned_first, spawned_second}) {
        actor->InRelease = [&released, actor] { released.push_back(actor); };
    }
    ABare* idle = parked<ABare>();

    pool().DrainPool();
    EXPECT_THAT(released, ElementsAre(spawned_second, spawned_first));
    EXPECT_FALSE(IsValid(spawned_first) || IsValid(spawned_second) || IsValid(idle));
    EXPECT_EQ(pool().GetNumInUse() + pool().GetNumParked(), 0);
}

TEST_F(PoolTest, DrainCanKeepInstancesAndSpareOtherClasses) {
    ABare* drained = acquire<ABare>();
    ABareChild* spared = acquire<ABareChild>();
    pool().DrainPool(ABare::StaticClass(), true);
    EXPECT_TRUE(pool().IsInUse(spared));
    EXPECT_EQ(acquire<ABare>(), drained);
}

TEST_F(PoolTest, DrainRefusesAcquiresAndSurvivesHooksThatEndOtherUses) {
    AHooked* first = acquire<AHooked>();
    AHooked* released_by_hook = acquire<AHooked>();
    AHooked* destroyed_by_hook = acquire<AHooked>();
    first->InRelease = [&] {
        EXPECT_TRUE(pool().ReleaseActor(released_by_hook));
        destroyed_by_hook->Destroy();
        EXPECT_EQ(acquire<AHooked>(), nullptr);
    };
    pool().DrainPool();
    EXPECT_THAT(released_by_hook->Log, ElementsAre("begin", "acquire", "release"));
    EXPECT_THAT(destroyed_by_hook->Log, ElementsAre("begin", "acquire"));
    EXPECT_NE(acquire<AHooked>(), nullptr);
}

TEST_F(PoolTest, TeardownRunsReleaseHooksAndRefusesAcquires) {
    UCrimsonPoolSubsystem& old_pool = pool();
    parked<ABare>();
    int refusals = 0;
    acquire<AHooked>()->InRelease = [&] {
        refusals += old_pool.AcquireActor(ABare::StaticClass(), FTransform::Identity) == nullptr ? 1 : 0;
    };
    sim.travel();
    EXPECT_EQ(refusals, 1);
    EXPECT_EQ(pool().GetNumParked(), 0);
}

TEST_F(PoolTest, PrewarmTopsUpTheParkedCount) {
    acquire<ABare>();
    pool().Prewarm(ABare::StaticClass(), 2);
    pool().Prewarm(ABare::StaticClass(), 3);
    pool().Prewarm(ABare::StaticClass(), 1);
    pool().Prewarm(ABare::StaticClass(), -1);
    EXPECT_EQ(pool().GetNumParked(), 3);
    EXPECT_EQ(pool().GetNumInUse(), 1);
}

TEST_F(PoolTest, PrewarmParksThroughOneReleaseHookAfterBeginPlay) {
    pool().Prewarm(AHooked::StaticClass(), 1);
    EXPECT_THAT(acquire<AHooked>()->Log, ElementsAre("begin", "release", "acquire"));
}

}  // namespace
}  // namespace poolcheck
