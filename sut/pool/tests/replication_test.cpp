#include "Pooling/CrimsonPoolSettings.h"
#include "engine/diagnostics.h"
#include "pool_fixture.h"

namespace poolcheck {
namespace {

struct WarningCounter : engine::DiagnosticSink {
    WarningCounter() { engine::set_diagnostic_sink(this); }
    ~WarningCounter() override { engine::set_diagnostic_sink(nullptr); }
    void log(const engine::LogLine& line) override { count += line.level == engine::LogLevel::warning ? 1 : 0; }

    int count = 0;
};

class NetworkedPoolTest : public PoolTest {
protected:
    NetworkedPoolTest() : PoolTest(engine::NetMode::dedicated, 1) {}

    static constexpr int past_relevancy_timeout = 8 * 60;
};

TEST_F(NetworkedPoolTest, ANewWorldsPoolStartsWithTheProjectSetting) {
    const TGuardValue<bool> off(GetMutableDefault<UCrimsonPoolSettings>()->bUseNetDormancyWhilePooled, false);
    sim.travel();
    EXPECT_FALSE(pool().bUseNetDormancyWhilePooled);
}

TEST_F(NetworkedPoolTest, AnInstanceIsAwakeInBothHooksAndDormantWhileParked) {
    AReplicated* actor = parked<AReplicated>();
    EXPECT_EQ(actor->NetDormancy, DORM_DormantAll);
    int hooks_awake = 0;
    actor->InAcquire = actor->InRelease = [&] { hooks_awake += actor->NetDormancy == DORM_Awake ? 1 : 0; };
    acquire<AReplicated>()->SetNetDormancy(DORM_DormantAll);
    pool().ReleaseActor(actor);
    EXPECT_EQ(hooks_awake, 2);
}

TEST_F(NetworkedPoolTest, AClientKeepsItsCopyOnlyWithDormancy) {
    for (const bool dormancy : {true, false}) {
        pool().bUseNetDormancyWhilePooled = dormancy;
        AReplicated* actor = acquire<AReplicated>();
        sim.net_tick();
        pool().ReleaseActor(actor);
        sim.advance(past_relevancy_timeout);
        EXPECT_EQ(sim.copy_of(*actor, 1) != nullptr, dormancy);
    }
}

TEST_F(NetworkedPoolTest, WarnsOncePerReplicatingClassWhenDormancyIsOff) {
    WarningCounter warnings;
    pool().bUseNetDormancyWhilePooled = false;
    parked<ABare>();
    EXPECT_EQ(warnings.count, 0);
    parked<AReplicated>();
    parked<AReplicated>();
    EXPECT_EQ(warnings.count, 1);
}

TEST_F(NetworkedPoolTest, AClientMayPoolOnlyWhatDoesNotReplicate) {
    AReplicated* actor = acquire<AReplicated>();
    sim.net_tick();
    auto* copy = CastChecked<AReplicated>(sim.copy_of(*actor, 1));

    EXPECT_EQ(pool(1).AcquireActor(AReplicated::StaticClass(), FTransform::Identity), nullptr);
    pool(1).Prewarm(AReplicated::StaticClass(), 1);
    EXPECT_EQ(pool(1).GetNumParked(), 0);
    EXPECT_FALSE(pool(1).ReleaseActor(copy));
    copy->Done.Broadcast(copy);
    EXPECT_TRUE(pool().IsInUse(actor));
    EXPECT_TRUE(pool(1).ReleaseActor(pool(1).AcquireActor(ABare::StaticClass(), FTransform::Identity)));
}

TEST_F(NetworkedPoolTest, AProjectileCopyFollowsAReuseThatFallsBetweenTwoUpdates) {
    AWatchedShot* shot = acquire<AWatchedShot>();
    shot->LaunchProjectile({});
    sim.advance(10);
    AActor* copy = sim.copy_of(*shot, 1);
    pool().ReleaseActor(shot);
    acquire<AWatchedShot>(FTransform(FRotator(0, 90, 0), FVector(0, 500, 0), FVector(2)))->LaunchProjectile({});
    sim.advance(10);

    ASSERT_EQ(sim.copy_of(*shot, 1), copy);
    EXPECT_TRUE(copy->GetActorLocation().Equals(shot->GetActorLocation(), 1));
    EXPECT_EQ(copy->GetActorScale3D(), FVector(2));

    pool().ReleaseActor(shot);
    sim.net_tick();
    EXPECT_FALSE(engine::is_effectively_visible(*copy) || engine::is_effectively_colliding(*copy));
    EXPECT_EQ(engine::velocity_of(*copy), FVector::ZeroVector);
}

TEST_F(NetworkedPoolTest, AProjectileCopyTakesItsScaleEvenBeforeTheLaunch) {
    AWatchedShot* shot = acquire<AWatchedShot>();
    shot->LaunchProjectile({});
    sim.net_tick();
    pool().ReleaseActor(shot);
    acquire<AWatchedShot>(FTransform(FRotator::ZeroRotator, FVector::ZeroVector, FVector(2)));
    sim.net_tick();
    EXPECT_EQ(sim.copy_of(*shot, 1)->GetActorScale3D(), FVector(2));
}

}  // namespace
}  // namespace poolcheck
