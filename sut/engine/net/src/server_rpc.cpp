// RPCs that the server calls, and those that it receives.
#include <algorithm>
#include <utility>

#include "GameFramework/Actor.h"
#include "engine/assumptions.h"
#include "engine/tags.h"
#include "remote_call.h"
#include "server_driver.h"

namespace poolcheck::engine {

bool ServerDriver::route_rpc(AActor& actor, UObject& target, const Function& function, const Values& arguments) {
    ReplicatedActor* source = find(actor);
    if (function.has(Function::net_server) || source == nullptr || !actor.GetIsReplicated()) {
        return true;
    }
    const bool multicast = function.has(Function::net_multicast);
    const bool reliable = function.has(Function::net_reliable);
    if (std::exchange(source->multicast_tag, tag_of(actor)) != tag_of(actor)) {
        source->unreliable_multicasts = 0;
    }
    if (multicast && !reliable && ++source->unreliable_multicasts > unreliable_multicasts_per_update) {
        return true;
    }
    const RemoteCall call = make_call(actor, target, function, arguments, *this);
    bool has_remote_owner = false;
    for (const Connection& connection : connections_) {
        const bool open = source->channel(connection.client).state == ChannelState::open;
        const bool owner = audience_of(actor, connection.client).owner;
        has_remote_owner = has_remote_owner || owner;
        if (multicast ? is_relevant(actor, connection.client) || (reliable && open) : owner) {
            queue_call(*source, connection, call);
        }
    }
    return multicast || !has_remote_owner;
}

void ServerDriver::queue_call(ReplicatedActor& source, const Connection& connection, const RemoteCall& call) {
    Channel& channel = source.channel(connection.client);
    if (channel.state == ChannelState::dormant) {
        if (!assume(Assumption::multicast_wakes_dormant)) {
            return;
        }
        dormancy_flushed(*source.actor);
    }
    if (channel.state == ChannelState::closed) {
        update_forced(*source.actor);
    }
    channel.calls.push_back(call);
    game_code_ran();
}

// These leave in the frame of the call, ahead of its property changes. Only unreliable multicasts wait for an update.
void ServerDriver::send_urgent_calls(ReplicatedActor& source, const Connection& connection) {
    const auto waits = [](const RemoteCall& call) {
        return call.function->has(Function::net_multicast) && !call.function->has(Function::net_reliable);
    };
    std::vector<RemoteCall>& calls = source.channel(connection.client).calls;
    if (calls.empty()) {
        return;
    }
    for (const RemoteCall& call : calls) {
        if (!waits(call)) {
            send(source, connection, bunch_of(call));
        }
    }
    std::erase_if(calls, [&](const RemoteCall& call) { return !waits(call); });
}

void ServerDriver::receive(int client, const Bunch& bunch) {
    for (const RemoteCall& call : bunch.calls) {
        AActor* actor = actor_of(bunch.actor);
        if (actor != nullptr && audience_of(*actor, client).owner) {
            run_call(*actor, call, *this);
        }
    }
}

}  // namespace poolcheck::engine
