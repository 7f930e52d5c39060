#include "GameFramework/PlayerController.h"
#include "Kismet/GameplayStatics.h"
#include "engine/net_hooks.h"
#include "world_fixture.h"

namespace poolcheck::engine {
namespace {

class RecordingHooks : public NetHooks {
public:
    void actor_spawned(AActor& /*actor*/) override { calls.emplace_back("spawned"); }
    void actor_destroyed(AActor& /*actor*/) override { calls.emplace_back("destroyed"); }
    void dormancy_changed(AActor& /*actor*/, ENetDormancy /*previous*/) override { calls.emplace_back("dormancy"); }
    void dormancy_flushed(AActor& /*actor*/) override { calls.emplace_back("flushed"); }
    void update_forced(AActor& /*actor*/) override { calls.emplace_back("forced"); }
    bool route_rpc(AActor& /*actor*/, UObject& /*object*/, const Function& /*function*/,
                   const Values& /*arguments*/) override {
        return false;
    }
    void game_code_ran() override {}

    std::vector<std::string> calls;
};

using NetSide = WorldFixture;

TEST_F(NetSide, TheDriverHearsOfDormancyChangesAndFlushesThatMatter) {
    RecordingHooks hooks;
    UWorld* server = create_world(clock, {.net_mode = NM_ListenServer, .net = &hooks});
    auto* actor = server->SpawnActor<AActor>();
    actor->SetNetDormancy(DORM_Awake);
    actor->FlushNetDormancy();
    actor->SetNetDormancy(DORM_Initial);
    actor->ForceNetUpdate();
    EXPECT_EQ(actor->NetDormancy, DORM_DormantAll);
    tear_down(*server);
    EXPECT_THAT(hooks.calls, ElementsAre("spawned", "dormancy", "flushed", "forced", "destroyed"));
}

TEST_F(NetSide, ACopyBeginsPlayInPostNetInitAndCannotEndItself) {
    AActor* copy = spawn_remote_copy(*world, AJournalActor::StaticClass(), FTransform::Identity, 3);
    EXPECT_EQ(take().back(), "PostInitializeComponents");
    copy->PostNetInit();
    EXPECT_THAT(take(), ElementsAre("BeginPlay"));
    EXPECT_EQ(tag_of(*copy), 3U);
    EXPECT_FALSE(copy->Destroy());
    copy->SetLifeSpan(1);
    EXPECT_EQ(next_busy_frame(*world), never);
    destroy_remote_copy(*copy);
    EXPECT_FALSE(IsValid(copy));
}

TEST_F(NetSide, PossessingMakesTheControllerThePawnsOwner) {
    auto* controller = spawn<APlayerController>();
    auto* pawn = spawn<APawn>();
    controller->Possess(pawn);
    EXPECT_EQ(pawn->GetOwner(), controller);
    EXPECT_EQ(pawn->GetInstigatorController(), controller);
    EXPECT_EQ(UGameplayStatics::GetPlayerPawn(world, 0), pawn);
    pawn->Destroy();
    EXPECT_EQ(controller->GetPawn(), nullptr);
}

}  // namespace
}  // namespace poolcheck::engine
