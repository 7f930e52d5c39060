// What the network shows to a test, and to no game code.
#pragma once

#include <cstdint>
#include <string_view>

class AActor;

namespace poolcheck::engine {

enum class ChannelState { closed, open, dormant };

// One server actor as one client has it.
struct ReplicaStatus {
    ChannelState channel = ChannelState::closed;
    AActor* copy = nullptr;
    int builds = 0;              // How many copies this client has constructed.
    std::uint32_t tag_seen = 0;  // The actor's tag when the newest update that arrived was made.
    bool unacknowledged = false;
};

// Why a client does not hold a value that the server has.
enum class Miss {
    not_replicated,
    condition_skipped,
    nothing_changed,
    not_due,
    not_relevant,
    closed_for_relevancy,
    dormant,
    written_while_dormant,
    in_flight,
    packet_lost,
};

// A clause for a message, such as "the packet was lost".
std::string_view describe(Miss miss);

class NetObserver {
public:
    virtual ~NetObserver() = default;

    // The server is about to update its clients: at the end of a frame, or in a net tick. Frames in which no game
    // code ran and the network has nothing to do are left out.
    virtual void updating(bool /*net_tick*/) {}
    // That update is over, and whatever was due has been delivered and acknowledged.
    virtual void updated() {}
    // The server's actor was woken or flushed, which ends its dormancy on every connection.
    virtual void flushed(AActor& /*actor*/) {}
    virtual void update_forced(AActor& /*actor*/) {}
    // An update is about to be written into a copy, which already has the update's tag. `original` is null once the
    // server has destroyed it.
    virtual void receiving(int /*client*/, AActor* /*original*/, AActor& /*copy*/) {}
    // The update is applied and its OnReps have run, as has a new copy's BeginPlay.
    virtual void received(int /*client*/, AActor* /*original*/, AActor& /*copy*/) {}
    // A copy ran an OnRep on a struct whose members are a mix that the server never sent.
    virtual void struct_torn(int /*client*/, AActor& /*copy*/, std::string_view /*property*/) {}
    // A copy is about to run an RPC that was called when its original had `tag`.
    virtual void running_rpc(int /*client*/, AActor& /*copy*/, std::string_view /*function*/, std::uint32_t /*tag*/) {}
};

}  // namespace poolcheck::engine
