// One network update: which channels open, carry changes, and close.
#include <algorithm>
#include <cmath>
#include <utility>

#include "GameFramework/Actor.h"
#include "engine/assumptions.h"
#include "engine/diagnostics.h"
#include "engine/tags.h"
#include "server_driver.h"

namespace poolcheck::engine {
namespace {

Frame update_period(const AActor& actor) {
    constexpr double slowest = 0.001;
    const double frames = frames_per_second / std::max<double>(slowest, actor.GetNetUpdateFrequency());
    return frames > 1 ? std::llround(frames) : 1;
}

Frame next_multiple(Frame period, Frame now) {
    return (now / period + 1) * period;
}

// DORM_Initial keeps only map-placed actors off the wire; on a spawned one it means the same as DORM_DormantAll.
bool wants_dormancy(const AActor& actor) {
    return actor.NetDormancy == DORM_DormantAll || actor.NetDormancy == DORM_Initial;
}

// A new copy needs what differs from its class defaults. A surviving one is sent all that has changed since the spawn.
void forget_what_was_sent(const Shadow& shadow, Channel& channel) {
    channel.slots.resize(shadow.slots().size());
    for (std::size_t index = 0; index < channel.slots.size(); ++index) {
        const Shadow::Slot& slot = shadow.slots()[index];
        Channel::Slot& state = channel.slots[index];
        if (!channel.client_has_copy) {
            state.swallowed = 0;
        }
        const bool needless = channel.client_has_copy ? state.swallowed == slot.version : shadow.is_default(slot);
        state.sent = needless ? slot.version : 0;
        state.acknowledged = state.sent;
    }
}

}  // namespace

void ServerDriver::update(Frame now, bool net_tick) {
    std::erase_if(listed_, [this](ReplicatedActor* source) {
        if (!is_dormant_everywhere(*source)) {
            return false;
        }
        source->standing = Standing::resting;
        source->forced = false;
        return true;
    });
    const auto goes_first = [](const ReplicatedActor* left, const ReplicatedActor* right) {
        return std::pair(tag_of(*left->actor), left->id) < std::pair(tag_of(*right->actor), right->id);
    };
    if (!std::is_sorted(listed_.begin(), listed_.end(), goes_first)) {
        std::sort(listed_.begin(), listed_.end(), goes_first);
    }
    in_order_ = listed_;
    if (assume(Assumption::reverse_actor_order)) {
        std::reverse(in_order_.begin(), in_order_.end());
    }
    for (ReplicatedActor* source : in_order_) {
        update_actor(*source, now, net_tick);
    }
}

void ServerDriver::update_actor(ReplicatedActor& source, Frame now, bool net_tick) {
    AActor& actor = *source.actor;
    const bool due = std::exchange(source.forced, false) || net_tick || now % update_period(actor) == 0;
    bool compared = false;
    for (const Connection& connection : connections_) {
        Channel& channel = source.channel(connection.client);
        if (channel.state == ChannelState::open) {
            send_urgent_calls(source, connection);
            if (!net_tick) {
                test_relevancy(source, connection, now);
            }
        }
        if (!due) {
            continue;
        }
        const bool opening = channel.state == ChannelState::closed && is_relevant(actor, connection.client);
        if (opening) {
            channel.state = ChannelState::open;
            channel.last_relevant = now;
        }
        if (channel.state == ChannelState::open) {
            if (!std::exchange(compared, true)) {
                source.shadow.compare(actor);
            }
            send_state(source, connection, opening);
        }
        channel.calls.clear();
    }
    if (due) {
        source.activity_seen = activity_;
        source.unreliable_multicasts = 0;
    }
}

void ServerDriver::test_relevancy(ReplicatedActor& source, const Connection& connection, Frame now) {
    Channel& channel = source.channel(connection.client);
    const bool timed_out = now - channel.last_relevant >= relevancy_timeout;
    if (now % relevancy_test_period != 0 && !timed_out) {
        return;
    }
    if (is_relevant(*source.actor, connection.client)) {
        channel.last_relevant = now;
    } else if (timed_out) {
        close(source, connection);
        channel.closed_for_relevancy = true;
    }
}

void ServerDriver::send_state(ReplicatedActor& source, const Connection& connection, bool opening) {
    const AActor& actor = *source.actor;
    if (actor.GetTearOff()) {
        report_unsupported("AActor::TearOff (the actor keeps replicating)");
    }
    Channel& channel = source.channel(connection.client);
    Audience audience = audience_of(actor, connection.client);
    Bunch bunch;
    bunch.tag = tag_of(actor);
    bunch.role = audience.autonomous ? ROLE_AutonomousProxy : ROLE_SimulatedProxy;
    if (opening) {
        bunch.kind = Bunch::Kind::open;
        bunch.reliable = true;
        bunch.opening = Opening{actor.GetClass(), quantized_for_spawn(actor.GetActorTransform())};
        audience.initial = !channel.client_has_copy || assume(Assumption::initial_only_on_reopen);
        forget_what_was_sent(source.shadow, channel);
        channel.client_has_copy = true;
        channel.closed_for_relevancy = false;
    }
    take_changes(source, channel, audience, *this, bunch);
    channel.just_updated = true;

    // A new tag is worth a bunch of its own, so that a test can tell which use a copy stands for.
    const bool relabelled = channel.tag_sent != bunch.tag || channel.role_sent != bunch.role;
    if (opening || relabelled || !bunch.fields.empty()) {
        channel.tag_sent = bunch.tag;
        channel.role_sent = bunch.role;
        send(source, connection, std::move(bunch));
    }
    send_urgent_calls(source, connection);
    if (!channel.calls.empty()) {
        Bunch calls;
        calls.kind = Bunch::Kind::call;
        calls.calls = std::exchange(channel.calls, {});
        send(source, connection, std::move(calls));
    }
}

void ServerDriver::close(ReplicatedActor& source, const Connection& connection) {
    Channel& channel = source.channel(connection.client);
    channel.state = ChannelState::closed;
    channel.client_has_copy = false;
    channel.calls.clear();
    Bunch bunch;
    bunch.kind = Bunch::Kind::close;
    bunch.reliable = true;
    send(source, connection, std::move(bunch));
}

void ServerDriver::send(ReplicatedActor& source, const Connection& connection, Bunch&& bunch) {
    bunch.actor = source.id;
    ++source.channel(connection.client).bunches_in_flight;
    connection.lane->queue(std::move(bunch));
}

void ServerDriver::settled(int client, const Bunch& bunch, bool arrived) {
    Channel& channel = actors_[bunch.actor - 1].channel(client);
    --channel.bunches_in_flight;
    settle_changes(channel, bunch, arrived);
}

void ServerDriver::end_update() {
    for (ReplicatedActor* source : in_order_) {
        for (const Connection& connection : connections_) {
            Channel& channel = source->channel(connection.client);
            if (std::exchange(channel.just_updated, false) && wants_dormancy(*source->actor) &&
                channel.bunches_in_flight == 0 && !channel.must_resend) {
                channel.state = ChannelState::dormant;
            }
        }
    }
}

bool ServerDriver::is_dormant_everywhere(const ReplicatedActor& source) const {
    return std::all_of(connections_.begin(), connections_.end(), [&](const Connection& connection) {
        return source.channel(connection.client).state == ChannelState::dormant;
    });
}

Frame ServerDriver::next_busy_frame(Frame now) const {
    Frame next = never;
    for (auto source = listed_.begin(); source != listed_.end() && next > now + 1; ++source) {
        next = std::min(next, next_busy_frame(**source, now));
    }
    return next;
}

Frame ServerDriver::next_busy_frame(const ReplicatedActor& source, Frame now) const {
    if (source.forced) {
        return now + 1;
    }
    Frame next = never;
    bool needs_update = source.activity_seen != activity_ && !is_dormant_everywhere(source);
    for (const Connection& connection : connections_) {
        const Channel& channel = source.channel(connection.client);
        if (channel.state == ChannelState::open) {
            needs_update = needs_update || channel.must_resend || wants_dormancy(*source.actor);
            const Frame timeout = channel.calls.empty() ? channel.last_relevant + relevancy_timeout : now;
            next = std::min({next, next_multiple(relevancy_test_period, now), std::max(timeout, now + 1)});
        }
    }
    return needs_update ? std::min(next, next_multiple(update_period(*source.actor), now)) : next;
}

bool ServerDriver::has_resends() const {
    return std::any_of(listed_.begin(), listed_.end(), [](const ReplicatedActor* source) {
        return std::any_of(source->channels.begin(), source->channels.end(), [](const Channel& channel) {
            return channel.state == ChannelState::open && channel.must_resend;
        });
    });
}

}  // namespace poolcheck::engine
