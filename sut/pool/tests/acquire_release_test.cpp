#include "pool_fixture.h"

namespace poolcheck {
namespace {

TEST_F(PoolTest, ReusesAParkedInstanceAndSpawnsOnlyWhenThereIsNone) {
    AHooked* first = parked<AHooked>();
    EXPECT_EQ(acquire<AHooked>(), first);
    EXPECT_NE(acquire<AHooked>(), first);
    EXPECT_THAT(first->Log, ElementsAre("begin", "acquire", "release", "acquire"));
    EXPECT_EQ(pool().GetNumInUse(), 2);
    EXPECT_EQ(pool().GetNumParked(), 0);
}

TEST_F(PoolTest, KeepsASubclassApartFromItsBase) {
    parked<ABareChild>();
    EXPECT_EQ(acquire<ABare>()->GetClass(), ABare::StaticClass());
    EXPECT_EQ(pool().GetNumParked(ABareChild::StaticClass()), 1);
    EXPECT_EQ(pool().GetNumInUse(ABareChild::StaticClass()), 0);
}

TEST_F(PoolTest, RefusesANullClass) {
    EXPECT_EQ(pool().AcquireActor(nullptr, FTransform::Identity), nullptr);
}

TEST_F(PoolTest, ReleasesOnlyWhatIsInUse) {
    AHooked* actor = acquire<AHooked>();
    EXPECT_TRUE(pool().ReleaseActor(actor));
    EXPECT_FALSE(pool().ReleaseActor(actor));
    EXPECT_FALSE(pool().ReleaseActor(nullptr));
    EXPECT_FALSE(pool().ReleaseActor(sim.server().SpawnActor<AHooked>()));
    EXPECT_THAT(actor->Log, ElementsAre("begin", "acquire", "release"));
    EXPECT_EQ(pool().GetNumParked(), 1);
}

TEST_F(PoolTest, ForgetsAnInstanceThatIsDestroyedInUse) {
    AHooked* actor = acquire<AHooked>();
    actor->Destroy();
    EXPECT_FALSE(pool().ReleaseActor(actor));
    EXPECT_EQ(pool().GetNumInUse(), 0);
    EXPECT_THAT(actor->Log, ElementsAre("begin", "acquire"));
}

TEST_F(PoolTest, NeverHandsOutADestroyedInstance) {
    for (const bool collect : {false, true}) {
        ABare* dead = parked<ABare>();
        dead->Destroy();
        if (collect) {
            sim.collect_garbage();
        }
        ABare* next = acquire<ABare>();
        EXPECT_NE(next, dead);
        EXPECT_TRUE(IsValid(next));
    }
}

TEST_F(PoolTest, OwnerAndInstigatorSpanBothHooks) {
    APawn* owner = sim.server().SpawnActor<APawn>();
    APawn* instigator = sim.server().SpawnActor<APawn>();
    AHooked* actor = parked<AHooked>();
    int hooks_that_saw_both = 0;
    actor->InAcquire = actor->InRelease = [&] {
        hooks_that_saw_both += actor->GetOwner() == owner && actor->GetInstigator() == instigator ? 1 : 0;
    };
    pool().ReleaseActor(pool().AcquireActor(AHooked::StaticClass(), FTransform::Identity, owner, instigator));
    EXPECT_EQ(hooks_that_saw_both, 2);
    EXPECT_EQ(actor->GetOwner(), nullptr);
    EXPECT_EQ(actor->GetInstigator(), nullptr);
}

TEST_F(PoolTest, AnnouncesCallsBeforeActingButNotItsOwnReleases) {
    std::vector<bool> in_use_when_announced;
    pool().OnReleaseCalled.AddLambda([&](AActor* actor) { in_use_when_announced.push_back(pool().IsInUse(actor)); });
    std::vector<float> delays;
    pool().OnReleaseAfterCalled.AddLambda([&](AActor* /*actor*/, float seconds) { delays.push_back(seconds); });

    pool().ReleaseActor(parked<AHooked>());
    pool().ReleaseActorAfter(acquire<AHooked>(), 0);
    pool().ReleaseActorAfter(acquire<AHooked>(), 0.5F);
    sim.advance(60);
    AHooked* self_releasing = acquire<AHooked>();
    self_releasing->Done.Broadcast(self_releasing);
    acquire<AHooked>();
    pool().DrainPool();

    EXPECT_THAT(in_use_when_announced, ElementsAre(true, false));
    EXPECT_THAT(delays, ElementsAre(0, 0.5F));
}

}  // namespace
}  // namespace poolcheck
