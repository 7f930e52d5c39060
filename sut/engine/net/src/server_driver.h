// The server's side of replication: relevancy, channels, dormancy and outgoing RPCs.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "engine/net_hooks.h"
#include "lane.h"
#include "replicated_actor.h"

class APlayerController;

namespace poolcheck::engine {

class ServerDriver final : public NetHooks, public Directory {
public:
    static constexpr Frame relevancy_test_period = frames_per_second;
    static constexpr Frame relevancy_timeout = 5 * frames_per_second;
    static constexpr int unreliable_multicasts_per_update = 2;

    explicit ServerDriver(NetObserver*& observer) : observer_(observer) {}

    void connect(int client, APlayerController& controller, Lane& lane);
    void disconnect(int client);
    // Takes an actor out of replication, and gives it a name by which clients know a copy that they made themselves.
    NetId name_fixture(AActor& actor);

    // Queues this update's bunches; end_update() follows once the acknowledgements are in.
    void update(Frame now, bool net_tick);
    void end_update();
    void sent(int client, NetId id, bool lost, Frame arrival) { observer_->sent(client, actor_of(id), lost, arrival); }
    void settled(int client, const Bunch& bunch, bool arrived);
    void receive(int client, const Bunch& bunch);
    Frame next_busy_frame(Frame now) const;
    bool has_resends() const;

    const ReplicatedActor* find(const AActor& actor) const;
    bool is_relevant(const AActor& actor, int client) const;
    Audience audience_of(const AActor& actor, int client) const;

    void actor_spawned(AActor& actor) override;
    void actor_destroyed(AActor& actor) override;
    void dormancy_changed(AActor& actor, ENetDormancy previous) override;
    void dormancy_flushed(AActor& actor) override;
    void update_forced(AActor& actor) override;
    void game_code_ran() override { ++activity_; }
    bool route_rpc(AActor& actor, UObject& target, const Function& function, const Values& arguments) override;

    NetId id_of(const AActor& actor) const override;
    AActor* actor_of(NetId id) const override { return actors_[id - 1].actor; }

private:
    struct Connection {
        int client = 0;
        APlayerController* controller = nullptr;
        Lane* lane = nullptr;
    };

    ReplicatedActor* find(const AActor& actor);
    void set_standing(ReplicatedActor& source, Standing standing);
    void end_rest(ReplicatedActor& source);
    const Connection& connection_of(int client) const;
    bool is_dormant_everywhere(const ReplicatedActor& source) const;
    Frame next_busy_frame(const ReplicatedActor& source, Frame now) const;
    void update_actor(ReplicatedActor& source, Frame now, bool net_tick);
    void test_relevancy(ReplicatedActor& source, const Connection& connection, Frame now);
    void send_state(ReplicatedActor& source, const Connection& connection, bool opening);
    void close(ReplicatedActor& source, const Connection& connection);
    void send(ReplicatedActor& source, const Connection& connection, Bunch&& bunch);
    void queue_call(ReplicatedActor& source, const Connection& connection, const RemoteCall& call);
    void send_urgent_calls(ReplicatedActor& source, const Connection& connection);

    NetObserver*& observer_;
    std::deque<ReplicatedActor> actors_;      // By NetId - 1, destroyed ones included.
    std::vector<ReplicatedActor*> listed_;    // So that a parked crowd costs nothing: see Standing.
    std::vector<ReplicatedActor*> in_order_;  // Scratch space for update().
    std::vector<NetId> ids_;                  // By the actor's spawn order.
    std::vector<Connection> connections_;
    // Rises whenever a replicated value or an actor's relevancy may have changed.
    std::uint64_t activity_ = 1;
};

}  // namespace poolcheck::engine
