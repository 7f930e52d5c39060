#include "pool_fixture.h"

namespace poolcheck {
namespace {

class ProjectileTest : public PoolTest {
protected:
    int frames_until_release() {
        int frames = 0;
        for (; pool().IsInUse(shot) && frames < 1000; ++frames) {
            sim.advance(1);
        }
        return frames;
    }
    AActor* target() { return engine::spawn_target(sim.server(), FVector(0, 9000, 0)); }

    AWatchedShot* shot = acquire<AWatchedShot>();
};

TEST_F(ProjectileTest, IsInertUntilItIsLaunched) {
    EXPECT_EQ(engine::force_contact(shot, target()), engine::Contact::none);
    EXPECT_TRUE(shot->IsHidden());
    shot->LaunchProjectile({});
    EXPECT_FALSE(shot->IsHidden());
    EXPECT_EQ(shot->GetVelocity(), FVector(shot->DefaultSpeed, 0, 0));
}

TEST_F(ProjectileTest, LastsForItsLifetimeOverrideOrElseTheClassDefault) {
    shot->LaunchProjectile({.LifetimeOverride = 0.5F});
    EXPECT_EQ(frames_until_release(), 31);
    acquire<AWatchedShot>()->LaunchProjectile({});
    EXPECT_EQ(frames_until_release(), 181);
    EXPECT_THAT(shot->Expiries, ElementsAre(ECrimsonExpiry::Lifetime, ECrimsonExpiry::Lifetime));
}

TEST_F(ProjectileTest, AStraightShotKeepsToItsRangeWithoutTicking) {
    shot->LaunchProjectile({.Velocity = FVector(600, 0, 0), .MaxRange = 300});
    EXPECT_FALSE(shot->IsActorTickEnabled());
    EXPECT_EQ(frames_until_release(), 31);
    EXPECT_THAT(shot->Expiries, ElementsAre(ECrimsonExpiry::Range));
}

TEST_F(ProjectileTest, AFallingShotMeasuresItsRangeInFlight) {
    shot->GetMovement().ProjectileGravityScale = 1;
    shot->LaunchProjectile({.Velocity = FVector(0, 0, -10), .MaxRange = 500});
    frames_until_release();
    EXPECT_NEAR(shot->GetActorLocation().Z, -510, 10);
    EXPECT_THAT(shot->Expiries, ElementsAre(ECrimsonExpiry::Range));
}

TEST_F(ProjectileTest, ExpiryClosesTheHitWindowThenRaisesItsEventThenReleases) {
    bool in_order = false;
    shot->InExpiry = [&] { in_order = !shot->IsHitWindowOpen() && pool().IsInUse(shot); };
    shot->LaunchProjectile({});
    frames_until_release();
    EXPECT_TRUE(in_order);
    EXPECT_EQ(pool().GetNumParked(), 1);
}

TEST_F(ProjectileTest, AnEarlyReleaseStandsTheFlightDownWithNoEvent) {
    shot->LaunchProjectile({});
    pool().ReleaseActor(shot);
    shot->LaunchProjectile({});
    sim.advance(300);
    EXPECT_EQ(shot->GetActorLocation(), FVector::ZeroVector);
    EXPECT_TRUE(shot->Expiries.empty());
    EXPECT_TRUE(shot->IsHidden());
}

TEST_F(ProjectileTest, EachFlightGetsItsPiercesAndStrikesAVictimOnce) {
    AActor* first = target();
    const std::vector<AActor*> crowd = {first, target(), target()};
    for (int flight = 1; flight <= 2; ++flight) {
        shot->LaunchProjectile({});
        engine::force_contact(shot, first);
        engine::force_contact(shot, crowd);
        EXPECT_EQ(shot->Impacts, 2 * flight);
        ASSERT_EQ(acquire<AWatchedShot>(), shot);
    }
}

TEST_F(ProjectileTest, FliesAgainAfterABlockingHit) {
    shot->GetCollision().SetCollisionProfileName(TEXT("BlockAllDynamic"));
    shot->LaunchProjectile({});
    engine::force_contact(shot, target());
    EXPECT_THAT(shot->Expiries, ElementsAre(ECrimsonExpiry::Impact));

    acquire<AWatchedShot>()->LaunchProjectile({.Velocity = FVector(60, 0, 0)});
    sim.advance(10);
    EXPECT_NEAR(shot->GetActorLocation().X, 10, 0.01);
}

TEST_F(ProjectileTest, ExpiryDoesNotEndAUseThatAListenerBegan) {
    shot->InExpiry = [&] {
        pool().ReleaseActor(shot);
        acquire<AWatchedShot>();
    };
    shot->LaunchProjectile({.LifetimeOverride = 0.1F});
    sim.advance(10);
    EXPECT_THAT(shot->Expiries, ElementsAre(ECrimsonExpiry::Lifetime));
    EXPECT_TRUE(pool().IsInUse(shot));
}

TEST_F(ProjectileTest, StrikesWhatItIsLaunchedInsideDuringBeginPlay) {
    const FVector inside = target()->GetActorLocation();
    EXPECT_EQ(sim.server().SpawnActor<AEagerShot>(inside, FRotator::ZeroRotator)->Impacts, 1);
}

TEST_F(ProjectileTest, DestroysItselfIfItHasNoPool) {
    AWatchedShot* unpooled = sim.server().SpawnActor<AWatchedShot>();
    unpooled->LaunchProjectile({.LifetimeOverride = 0.1F});
    sim.advance(10);
    EXPECT_FALSE(IsValid(unpooled));
}

}  // namespace
}  // namespace poolcheck
