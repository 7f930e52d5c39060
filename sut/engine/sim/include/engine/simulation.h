// A server and its clients on one virtual clock: the entry point to the engine.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "CoreMinimal.h"
#include "engine/link.h"
#include "engine/net_inspection.h"

class AActor;
class APawn;
class APlayerController;
class UWorld;

namespace poolcheck::engine {

enum class NetMode { standalone, listen, dedicated };

// Machine 0 is the server, or the only machine; clients are 1 to max_clients. A frame runs on the server, then on
// each client, and ends with the network's update.
//
// One Simulation lives at a time. Set assumptions and the Observer before making it. It restarts the clock and the
// random streams, and destroys every object when it ends. Naming a client that is not connected throws
// std::invalid_argument.
class Simulation {
public:
    // Clients 1 to `clients` are connected, and every world has begun play.
    Simulation(NetMode mode, int clients, std::uint64_t seed);
    ~Simulation();
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    NetMode mode() const;
    bool is_connected(int client) const;
    UWorld& server() const;
    UWorld& world(int machine) const;

    // The server's actors for a machine's player; machine 0 has none on a dedicated server. Pawns start at the origin
    // and collide with nothing. Every client has a copy of each pawn, and of its own controller.
    APawn* pawn(int machine) const;
    APlayerController* controller(int machine) const;

    // The number of the last frame that ran; 0 at first.
    std::int64_t now() const;
    void advance(std::int64_t frames);

    // Updates every actor whatever its rate, then delivers and acknowledges all that is in flight. No time passes,
    // and only drop_next_update() loses anything.
    void net_tick();

    // Connects the lowest free client number and returns it; 0 if standalone or full.
    int join();
    // Connects that client. False if standalone or if it is connected already.
    bool join(int client);
    void leave(int client);
    void move_viewpoint(int client, const FVector& location);

    void set_link(int client, const Link& link);
    // Loses the next packet to that client that carries anything.
    void drop_next_update(int client);
    // Makes every link perfect and forgets pending drops. Packets in flight keep their arrival time.
    void heal();

    // Replaces every machine's world, players included. Clients stay connected and keep their links.
    void travel();
    // Tears every world down while the Observer can still look at the objects. Nothing else may be called afterwards.
    void shut_down();
    void collect_garbage();

    void set_net_observer(NetObserver* observer);
    ReplicaStatus status(const AActor& original, int client) const;
    AActor* copy_of(const AActor& original, int client) const;
    // Null for an actor that is no copy, or whose original has been destroyed.
    AActor* original_of(const AActor& copy) const;
    bool is_relevant(const AActor& original, int client) const;
    // The replicated values that the client's copy does not hold, read from the two actors. Movement is left out.
    std::vector<Discrepancy> discrepancies(AActor& original, int client) const;
    // The likeliest reason why the client is not up to date with the actor.
    Miss why_missed(AActor& original, int client) const;
    // A property that has changed since the server last compared the actor, or null.
    const Property* uncompared_change(AActor& original) const;
    // Whether nothing is in flight or waiting to be sent again.
    bool is_quiet() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace poolcheck::engine
