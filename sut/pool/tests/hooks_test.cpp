#include "Pooling/CrimsonPoolAdapters.h"
#include "pool_fixture.h"

namespace poolcheck {
namespace {

struct CountingAdapter : ICrimsonPoolableAdapter {
    void OnAcquiredFromPool(AActor* /*actor*/, const FTransform& /*transform*/) override { ++acquires; }
    void OnReleasedToPool(AActor* /*actor*/) override { ++releases; }
    FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate(AActor* /*actor*/) override { return &done; }

    int acquires = 0;
    int releases = 0;
    FCrimsonOnPoolableReleaseRequested done;
};

class AdapterTest : public PoolTest {
protected:
    AdapterTest() {
        FCrimsonPoolAdapters::Register(ABareChild::StaticClass(), for_child);
        FCrimsonPoolAdapters::Register(ABare::StaticClass(), for_base);
    }
    ~AdapterTest() override {
        FCrimsonPoolAdapters::Unregister(ABare::StaticClass());
        FCrimsonPoolAdapters::Unregister(ABareChild::StaticClass());
    }

    TSharedRef<CountingAdapter> for_base = MakeShared<CountingAdapter>();
    TSharedRef<CountingAdapter> for_child = MakeShared<CountingAdapter>();
};

TEST_F(AdapterTest, TheMostDerivedRegistrationServesASubclass) {
    parked<ABareGrandchild>();
    EXPECT_EQ(for_child->acquires, 1);
    EXPECT_EQ(for_child->releases, 1);
    EXPECT_EQ(for_base->acquires, 0);
    EXPECT_FALSE(FCrimsonPoolAdapters::FindExact(ABareGrandchild::StaticClass()).IsValid());
}

TEST_F(AdapterTest, TheInterfaceBeatsAnAdapter) {
    EXPECT_THAT(parked<AHooked>()->Log, ElementsAre("begin", "acquire", "release"));
    EXPECT_EQ(for_base->acquires + for_base->releases, 0);
}

TEST_F(AdapterTest, HooksOfEitherKindReplaceDefaultHandling) {
    for (AActor* actor : std::vector<AActor*>{parked<ABare>(), parked<AHooked>()}) {
        EXPECT_FALSE(actor->IsHidden());
        EXPECT_TRUE(actor->GetActorEnableCollision() && actor->IsActorTickEnabled());
        pool().AcquireActor(actor->GetClass(), FTransform(FVector(100, 0, 0)));
        EXPECT_EQ(actor->GetActorLocation(), FVector::ZeroVector);
    }
}

TEST_F(AdapterTest, AnAdapterCanOfferAReleaseDelegate) {
    ABare* actor = acquire<ABare>();
    for_base->done.Broadcast(actor);
    EXPECT_FALSE(pool().IsInUse(actor));
}

TEST_F(PoolTest, TheReleaseDelegateEndsEachUseOnce) {
    AHooked* actor = parked<AHooked>();
    acquire<AHooked>();
    actor->Done.Broadcast(actor);
    actor->Done.Broadcast(actor);
    EXPECT_THAT(actor->Log, ElementsAre("begin", "acquire", "release", "acquire", "release"));
}

TEST_F(PoolTest, AUseThatEndsInsideItsAcquireGivesNull) {
    AHooked* actor = parked<AHooked>();
    actor->InAcquire = [&] { EXPECT_TRUE(pool().ReleaseActor(actor)); };
    EXPECT_EQ(acquire<AHooked>(), nullptr);
    EXPECT_EQ(pool().GetNumParked(), 1);

    actor->InAcquire = [&] { actor->Destroy(); };
    EXPECT_EQ(acquire<AHooked>(), nullptr);
    EXPECT_EQ(pool().GetNumInUse() + pool().GetNumParked(), 0);
}

TEST_F(PoolTest, AnAcquireWhoseInstanceWentToSomeoneElseMeanwhileGivesNull) {
    AHooked* actor = parked<AHooked>();
    bool nested = false;
    actor->InAcquire = [&] {
        if (!std::exchange(nested, true)) {
            pool().ReleaseActor(actor);
            EXPECT_EQ(acquire<AHooked>(), actor);
        }
    };
    EXPECT_EQ(acquire<AHooked>(), nullptr);
    EXPECT_TRUE(pool().IsInUse(actor));
}

TEST_F(PoolTest, AnInstanceInItsReleaseHookIsNeitherReleasedNorHandedOut) {
    AHooked* actor = acquire<AHooked>();
    actor->InRelease = [&] {
        EXPECT_FALSE(pool().ReleaseActor(actor));
        EXPECT_NE(acquire<AHooked>(), actor);
    };
    EXPECT_TRUE(pool().ReleaseActor(actor));
    EXPECT_EQ(pool().GetNumInUse(), 1);
}

TEST_F(PoolTest, AnInstanceThatItsReleaseHookDestroysIsNotParked) {
    AHooked* actor = acquire<AHooked>();
    actor->InRelease = [&] { actor->Destroy(); };
    EXPECT_TRUE(pool().ReleaseActor(actor));
    EXPECT_EQ(pool().GetNumParked(), 0);
}

}  // namespace
}  // namespace poolcheck
