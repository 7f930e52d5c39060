// The server's driver, each client's, and the connections between them.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "engine/clock.h"
#include "engine/link.h"
#include "engine/net_inspection.h"

class APlayerController;
class UWorld;

namespace poolcheck::engine {

class NetHooks;

// Simulation is its only user, and documents the calls that it passes on. A client must be connected to be named.
class Network {
public:
    explicit Network(std::uint64_t seed);
    ~Network();

    NetHooks& server_hooks();
    // The hooks for the client's next world. They last until disconnect().
    NetHooks& prepare_client(int client);
    // `controller` is the server's for that player and `local_controller` the client's own.
    void connect(int client, UWorld& world, APlayerController& controller, APlayerController& local_controller);
    void disconnect(int client);
    // Forgets every actor and packet, for new worlds. Links stay as they are.
    void restart();

    // A fixture never replicates: each client makes its own copy, and references to it resolve to that.
    void add_fixture(AActor& original);
    void add_fixture_copy(int client, const AActor& original, AActor& copy);

    void set_observer(NetObserver* observer);
    void set_link(int client, const Link& link);
    void set_drop_next(int client, bool drop);

    // Anything may have changed on the server.
    void note_activity();
    Frame next_busy_frame(Frame now) const;
    void update(Frame now, bool net_tick);
    bool is_quiet() const;

    ReplicaStatus status(const AActor& original, int client) const;
    AActor* original_of(const AActor& copy, int client) const;
    bool is_relevant(const AActor& original, int client) const;
    std::vector<Discrepancy> discrepancies(AActor& original, int client) const;
    Miss why_missed(AActor& original, int client) const;
    const Property* uncompared_change(AActor& original) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace poolcheck::engine
