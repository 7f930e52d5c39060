#pragma once

#include <array>
#include <optional>

#include "UObject/WeakObjectPtrTemplates.h"
#include "engine/clock.h"
#include "engine/network.h"
#include "engine/simulation.h"

class UGameInstance;

namespace poolcheck::engine {

struct Simulation::State {
    struct Machine {
        UWorld* world = nullptr;
        UGameInstance* game_instance = nullptr;  // Set for as long as the machine takes part, travel included.
        // The player's actors on the server.
        TWeakObjectPtr<APlayerController> controller;
        TWeakObjectPtr<APawn> pawn;
        Frame next_busy = never;
    };

    NetMode mode = NetMode::standalone;
    Clock clock;
    std::optional<Network> network;
    std::array<Machine, max_clients + 1> machines;

    Machine& machine(int number) { return machines.at(static_cast<std::size_t>(number)); }
    // Throws unless the client is connected.
    Network& network_of(int client);

    void start_server();
    void start_client(int client);
    void spawn_player(int number);
    void copy_pawn(int owner, int client);
    void tear_down_worlds(bool travelling);
    Frame next_busy_frame();
    void run_frame_at(Frame frame);
};

}  // namespace poolcheck::engine
