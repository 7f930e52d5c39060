#include "EngineUtils.h"
#include "world_fixture.h"

namespace poolcheck::engine {
namespace {

using Tags = WorldFixture;

TEST_F(Tags, OrderTicksAndIterationAheadOfSpawnOrder) {
    AJournalActor* older = spawn();
    AJournalActor* newer = spawn();
    older->Label = " older";
    older->SetActorTickEnabled(true);
    newer->SetActorTickEnabled(true);
    advance(1);
    set_tag(*older, 2);
    set_tag(*newer, 1);
    advance(1);
    EXPECT_THAT(take(), ElementsAre("Tick older", "Tick", "Tick", "Tick older"));
    EXPECT_EQ(*TActorIterator<AJournalActor>(world), newer);
}

TEST_F(Tags, AHelperMadeInBirthFollowsItsCreator) {
    AActor* helper = nullptr;
    once_in("BeginPlay", [&](UObject&) { helper = world->SpawnActor<AActor>(); });
    AActor* creator = spawn();
    set_tag(*creator, 4);
    EXPECT_EQ(tag_of(*helper), 4U);
    creator->Destroy();
    EXPECT_EQ(creator_of(*helper), nullptr);
}

TEST_F(Tags, AnyOtherActorKeepsTheTagThatSpawnedIt) {
    AActor* spawner = spawn();
    set_tag(*spawner, 1);
    const ActorScope scope(*spawner);
    const AActor* spawned = spawn();
    set_tag(*spawner, 2);
    EXPECT_EQ(tag_of(*spawned), 1U);
}

TEST_F(Tags, ATimerFiresUnderTheTagThatSetItUnlessItWasSetInBirth) {
    std::vector<std::uint32_t> tags;
    const auto note_tag = [&] {
        EXPECT_FALSE(acting().birth);
        tags.push_back(acting().tag);
    };
    once_in("BeginPlay", [&](UObject&) { world->GetTimerManager().SetTimerForNextTick(note_tag); });
    AActor* actor = spawn();
    set_tag(*actor, 1);
    {
        const ActorScope scope(*actor);
        world->GetTimerManager().SetTimerForNextTick(note_tag);
    }
    set_tag(*actor, 2);
    advance(1);
    EXPECT_THAT(tags, ElementsAre(2, 1));
    ASSERT_EQ(timers_fired.size(), 2U);
    EXPECT_TRUE(timers_fired[0].birth);
}

TEST_F(Tags, TheObserverSeesEverySetterCallButNotTheEnginesSetUp) {
    AActor* actor = spawn<AShot>();
    EXPECT_THAT(writes, IsEmpty());
    actor->SetActorLocation(FVector::ZeroVector);
    actor->SetActorHiddenInGame(false);
    actor->SetActorEnableCollision(true);
    actor->SetActorTickEnabled(false);
    actor->GetRootComponent()->SetComponentTickEnabled(false);
    actor->SetOwner(nullptr);
    actor->SetInstigator(nullptr);
    actor->SetNetDormancy(DORM_Awake);
    actor->FlushNetDormancy();
    actor->Destroy();
    using enum Written;
    EXPECT_THAT(writes,
                ElementsAre(transform, visibility, collision, tick, components, owner, instigator, dormancy, flush));
}

}  // namespace
}  // namespace poolcheck::engine
