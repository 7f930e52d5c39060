// Starting and stopping a simulation's machines, and their players.
#include <stdexcept>
#include <string>

#include "Components/SceneComponent.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "engine/net_hooks.h"
#include "engine/objects.h"
#include "engine/random.h"
#include "engine/world_control.h"
#include "simulation_state.h"

namespace poolcheck::engine {
namespace {

// A bare pawn has no root, and so no location.
void give_root(APawn& pawn, const FVector& location) {
    auto* root = NewObject<USceneComponent>(&pawn, TEXT("Root"));
    pawn.SetRootComponent(root);
    root->RegisterComponent();
    pawn.SetActorLocation(location);
}

ENetMode server_mode(NetMode mode) {
    return mode == NetMode::standalone ? NM_Standalone : mode == NetMode::listen ? NM_ListenServer : NM_DedicatedServer;
}

}  // namespace

Simulation::Simulation(NetMode mode, int clients, std::uint64_t seed) : state_(std::make_unique<State>()) {
    const int most = mode == NetMode::standalone ? 0 : max_clients;
    if (clients < 0 || clients > most) {
        throw std::invalid_argument("this net mode takes 0 to " + std::to_string(most) + " clients, not " +
                                    std::to_string(clients));
    }
    reset_random(seed);
    state_->mode = mode;
    if (mode != NetMode::standalone) {
        state_->network.emplace(seed);
    }
    state_->start_server();
    for (int client = 1; client <= clients; ++client) {
        state_->start_client(client);
    }
}

Simulation::~Simulation() {
    shut_down();
    shut_down_engine();
    destroy_all_objects();
}

void Simulation::State::start_server() {
    Machine& server = machine(0);
    server.world = create_world(clock, {.net_mode = server_mode(mode),
                                        .net = network ? &network->server_hooks() : nullptr,
                                        .game_instance = server.game_instance});
    server.game_instance = server.world->GetGameInstance();
    if (mode != NetMode::dedicated) {
        spawn_player(0);
    }
    begin_play(*server.world);
}

void Simulation::State::spawn_player(int number) {
    UWorld& server = *machine(0).world;
    auto* controller = server.SpawnActor<APlayerController>();
    auto* pawn = server.SpawnActor<APawn>();
    give_root(*pawn, FVector::ZeroVector);
    controller->bIsLocalPlayerController = number == 0;
    controller->Possess(pawn);
    machine(number).controller = controller;
    machine(number).pawn = pawn;
    if (network) {
        network->add_fixture(*controller);
        network->add_fixture(*pawn);
    }
}

void Simulation::State::start_client(int client) {
    spawn_player(client);
    Machine& joiner = machine(client);
    joiner.world = create_world(clock, {.net_mode = NM_Client,
                                        .machine = client,
                                        .net = &network->prepare_client(client),
                                        .game_instance = joiner.game_instance});
    joiner.game_instance = joiner.world->GetGameInstance();
    auto* local = static_cast<APlayerController*>(spawn_remote_copy(*joiner.world, APlayerController::StaticClass(),
                                                                    FTransform::Identity, 0, ROLE_AutonomousProxy));
    local->bIsLocalPlayerController = true;
    local->PostNetInit();
    network->connect(client, *joiner.world, *joiner.controller, *local);
    for (int other = 0; other <= max_clients; ++other) {
        copy_pawn(other, client);
        if (other != 0 && other != client && machine(other).world != nullptr) {
            copy_pawn(client, other);
        }
    }
    begin_play(*joiner.world);
}

void Simulation::State::copy_pawn(int owner, int client) {
    const APawn* original = machine(owner).pawn.Get();
    if (original == nullptr) {
        return;
    }
    auto* copy =
        static_cast<APawn*>(spawn_remote_copy(*machine(client).world, APawn::StaticClass(), FTransform::Identity, 0,
                                              owner == client ? ROLE_AutonomousProxy : ROLE_SimulatedProxy));
    give_root(*copy, original->GetActorLocation());
    if (owner == client) {
        auto* local = static_cast<APlayerController*>(network->status(*machine(client).controller, client).copy);
        local->SetPawn(copy);
        copy->Controller = local;
        copy->SetOwner(local);
    }
    copy->PostNetInit();
    network->add_fixture_copy(client, *original, *copy);
}

void Simulation::State::tear_down_worlds(bool travelling) {
    for (Machine& each : machines) {
        if (each.world != nullptr) {
            tear_down(*each.world, travelling ? EEndPlayReason::LevelTransition : EEndPlayReason::Quit);
        }
    }
    // Only now, since an observer may ask about any machine during another's teardown.
    for (Machine& each : machines) {
        each = {.game_instance = each.game_instance, .controller = {}, .pawn = {}};
    }
}

int Simulation::join() {
    for (int client = 1; client <= max_clients; ++client) {
        if (join(client)) {
            return client;
        }
    }
    return 0;
}

bool Simulation::join(int client) {
    if (client < 1 || client > max_clients) {
        throw std::invalid_argument("clients are numbered 1 to " + std::to_string(max_clients) + ", not " +
                                    std::to_string(client));
    }
    if (!state_->network || is_connected(client)) {
        return false;
    }
    state_->start_client(client);
    return true;
}

void Simulation::leave(int client) {
    Network& network = state_->network_of(client);
    const State::Machine leaver = state_->machine(client);
    tear_down(*leaver.world);
    engine::shut_down(*leaver.game_instance);
    network.disconnect(client);
    state_->machine(client) = {};
    if (APawn* pawn = leaver.pawn.Get()) {
        for (int other = 1; other <= max_clients; ++other) {
            if (AActor* copy = is_connected(other) ? copy_of(*pawn, other) : nullptr) {
                destroy_remote_copy(*copy);
            }
        }
        pawn->Destroy();
    }
    if (APlayerController* controller = leaver.controller.Get()) {
        controller->Destroy();
    }
}

void Simulation::move_viewpoint(int client, const FVector& location) {
    state_->network_of(client);
    APawn* moved = pawn(client);
    if (moved == nullptr) {
        return;
    }
    moved->SetActorLocation(location);
    for (int other = 1; other <= max_clients; ++other) {
        if (AActor* copy = is_connected(other) ? copy_of(*moved, other) : nullptr) {
            copy->SetActorLocation(location);
        }
    }
}

void Simulation::travel() {
    state_->tear_down_worlds(true);
    if (state_->network) {
        state_->network->restart();
    }
    state_->start_server();
    for (int client = 1; client <= max_clients; ++client) {
        if (state_->machine(client).game_instance != nullptr) {
            state_->start_client(client);
        }
    }
}

void Simulation::shut_down() {
    state_->tear_down_worlds(false);
}

}  // namespace poolcheck::engine
