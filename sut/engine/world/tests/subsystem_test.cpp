#include "Engine/Engine.h"
#include "Engine/GameInstance.h"
#include "world_fixture.h"

namespace poolcheck::engine {
namespace {

using Subsystems = WorldFixture;

TEST_F(Subsystems, StartBeforeTheActorsThatTheySpawnBeginPlay) {
    UWorld* second = create_world(clock, {.machine = 1});
    EXPECT_THAT(take(), ElementsAre("Initialize", "PostInitialize"));
    once_in("OnWorldBeginPlay",
            [&](UObject&) { EXPECT_FALSE(second->SpawnActor<AJournalActor>()->HasActorBegunPlay()); });
    begin_play(*second);
    const std::vector<std::string> lines = take();
    EXPECT_EQ(lines.front(), "OnWorldBeginPlay");
    EXPECT_EQ(lines.back(), "BeginPlay");
}

TEST_F(Subsystems, ExistOnlyWhereTheyAskToAndCanTick) {
    EXPECT_EQ(world->GetSubsystem<UServerTickSubsystem>(), nullptr);
    UWorld* server = create_world(clock, {.net_mode = NM_DedicatedServer});
    begin_play(*server);
    run_alone(*server, clock, 3);
    EXPECT_EQ(server->GetSubsystem<UServerTickSubsystem>()->Ticks, 3);
}

TEST_F(Subsystems, OfTheGameInstanceAndEngineSurviveTravel) {
    UGameInstance* instance = world->GetGameInstance();
    const auto* of_machine = instance->GetSubsystem<UMachineSubsystem>();
    advance(60);
    tear_down(*world, EEndPlayReason::LevelTransition);
    collect_garbage();
    world = create_world(clock, {.game_instance = instance});
    EXPECT_EQ(world->GetGameInstance()->GetSubsystem<UMachineSubsystem>(), of_machine);
    EXPECT_EQ(of_machine->GetWorld(), world);
    EXPECT_TRUE(IsValid(GEngine->GetEngineSubsystem<UProcessSubsystem>()));
    EXPECT_EQ(world->GetTimeSeconds(), 0);
}

TEST_F(Subsystems, WorldDelegatesBracketTheActorsEndPlay) {
    AJournalActor* actor = spawn();
    FWorldDelegates::OnWorldBeginTearDown.AddWeakLambda(actor, [&](UWorld*) { actor->Write("BeginTearDown"); });
    FWorldDelegates::OnWorldCleanup.AddWeakLambda(actor, [&](UWorld*, bool, bool) { actor->Write("Cleanup"); });
    tear_down(*world);
    EXPECT_THAT(take(), ElementsAre("BeginTearDown", "EndPlay", "Cleanup", "Deinitialize"));
}

TEST_F(Subsystems, TheCurrentPlayWorldIsThatOfTheActingMachine) {
    UWorld* client = create_world(clock, {.net_mode = NM_Client, .machine = 1});
    EXPECT_EQ(GEngine->GetCurrentPlayWorld(), world);
    const ActorScope scope(*client->SpawnActor<AActor>());
    EXPECT_EQ(GEngine->GetCurrentPlayWorld(), client);
}

}  // namespace
}  // namespace poolcheck::engine
