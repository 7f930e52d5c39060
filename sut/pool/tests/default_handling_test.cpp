#include "pool_fixture.h"

namespace poolcheck {
namespace {

TEST_F(PoolTest, DefaultHandlingParksAnActorInertAndInPlace) {
    AThrown* actor = acquire<AThrown>();
    sim.advance(10);
    const FVector location = actor->GetActorLocation();
    pool().ReleaseActor(actor);
    sim.advance(120);

    ASSERT_TRUE(IsValid(actor)) << "its life span ran on";
    EXPECT_EQ(actor->GetActorLocation(), location);
    EXPECT_TRUE(actor->IsHidden());
    EXPECT_FALSE(actor->GetActorEnableCollision());
    EXPECT_FALSE(actor->IsActorTickEnabled());
    EXPECT_FALSE(engine::is_any_component_ticking(*actor));
    EXPECT_FALSE(actor->Whistle->IsActive());
}

TEST_F(PoolTest, DefaultHandlingMakesARecycledActorFlyLikeASpawnedOne) {
    AThrown* recycled = acquire<AThrown>(FTransform(FRotator(0, 45, 0), FVector(0, 0, 5000), FVector(3)));
    ASSERT_EQ(engine::force_contact(recycled, engine::spawn_target(sim.server(), FVector(9000))),
              engine::Contact::block);
    pool().ReleaseActor(recycled);

    const FTransform start(FRotator(10, 90, 0), FVector(100, 0, 0), FVector(4));
    engine::keep_apart(*recycled);
    FActorSpawnParameters apart;
    apart.CustomPreSpawnInitalization = [](AActor* actor) { engine::keep_apart(*actor); };
    ASSERT_EQ(acquire<AThrown>(start), recycled);
    AThrown* fresh = sim.server().SpawnActor<AThrown>(AThrown::StaticClass(), start, apart);
    EXPECT_TRUE(recycled->GetActorTransform().Equals(fresh->GetActorTransform()));
    sim.advance(30);

    EXPECT_GT(FVector::Dist(recycled->GetActorLocation(), start.GetLocation()), 100);
    EXPECT_TRUE(recycled->GetActorTransform().Equals(fresh->GetActorTransform()));
    EXPECT_EQ(recycled->GetActorScale3D(), FVector(2));
    EXPECT_EQ(recycled->GetLifeSpan(), fresh->GetLifeSpan());
    EXPECT_TRUE(recycled->Whistle->IsActive());
    EXPECT_TRUE(recycled->IsActorTickEnabled());
    EXPECT_TRUE(recycled->GetActorEnableCollision());
    EXPECT_FALSE(recycled->IsHidden());
}

TEST_F(PoolTest, DefaultHandlingRestoresWhatBeginPlayLeftNotWhatTheLastUseDid) {
    AShy* actor = acquire<AShy>();
    actor->SetActorHiddenInGame(false);
    actor->SetActorEnableCollision(true);
    actor->SetActorTickEnabled(true);
    actor->SetLifeSpan(5);
    pool().ReleaseActor(actor);

    ASSERT_EQ(acquire<AShy>(), actor);
    EXPECT_TRUE(actor->IsHidden());
    EXPECT_FALSE(actor->GetActorEnableCollision());
    EXPECT_FALSE(actor->IsActorTickEnabled());
    EXPECT_EQ(actor->GetLifeSpan(), 0);
}

TEST_F(PoolTest, DefaultHandlingLetsGoOfTheActorThatCarriedIt) {
    AActor* carrier = engine::spawn_target(sim.server(), FVector(1000, 0, 0));
    ABare* actor = acquire<ABare>();
    actor->AttachToActor(carrier, FAttachmentTransformRules::KeepWorldTransform);
    pool().ReleaseActor(actor);
    carrier->SetActorLocation(FVector(2000, 0, 0));
    EXPECT_EQ(actor->GetActorLocation(), FVector::ZeroVector);
}

}  // namespace
}  // namespace poolcheck
