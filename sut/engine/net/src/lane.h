// One direction of a connection: packets that may be lost, late or out of order, and their acknowledgements.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "engine/clock.h"
#include "engine/link.h"
#include "wire.h"

namespace poolcheck::engine {

// Reliable bunches are sent again until they arrive, and handed over in order within their actor. A packet that a
// newer one has overtaken is discarded. As in a real network, a loss is only noticed once a later packet gets through.
class Lane {
public:
    class Receiver {
    public:
        virtual void receive(const Bunch& bunch) = 0;

    protected:
        ~Receiver() = default;
    };

    class Sender {
    public:
        virtual void sent(NetId actor, bool lost, Frame arrival) = 0;
        // Told once of each bunch. A reliable one always arrives in the end.
        virtual void settled(const Bunch& bunch, bool arrived) = 0;

    protected:
        ~Sender() = default;
    };

    explicit Lane(std::uint64_t seed);

    void set_link(const Link& link) { link_ = link; }
    void set_drop_next(bool drop) { drop_next_ = drop; }
    // Forgets all traffic, and keeps the link.
    void clear();

    void queue(Bunch&& bunch);
    // Sends what is queued as one packet, delivers what is due, and reports what has been acknowledged or lost.
    // With `at_once` nothing is left in flight and nothing is lost by chance.
    void exchange(Frame now, bool at_once, Receiver& receiver, Sender* sender);

    // The first frame after `now` in which exchange() has something to do, or `never`.
    Frame next_busy_frame(Frame now) const;
    bool is_quiet() const { return queued_.empty() && packets_.empty(); }
    bool has_lost_bunch_of(NetId actor) const;

private:
    enum class Fate : std::uint8_t { flying, arrived, lost };

    struct Packet {
        Fate fate = Fate::flying;
        Frame due = 0;  // When it arrives and, after that, when its acknowledgement does.
        std::vector<Bunch> bunches;
        std::vector<std::size_t> refused;  // Unreliable bunches that came before their channel's opening.
    };

    struct Order {
        std::uint32_t last_queued = 0;
        std::uint32_t last_opening = 0;
        std::uint32_t last_handed_over = 0;
    };

    void send(Frame now, bool at_once, Sender* sender);
    void deliver(Frame now, bool at_once, Receiver& receiver);
    void unpack(Packet& packet, Receiver& receiver);
    void hand_over_reliable(const Bunch& bunch, Receiver& receiver);
    void settle(Frame now, bool at_once, Sender* sender);
    bool last_packet_lost() const { return !packets_.empty() && packets_.back().fate == Fate::lost; }
    bool draw_loss();
    Frame draw_delay();
    Frame draw_acknowledgement_delay();

    Link link_;
    bool drop_next_ = false;
    std::minstd_rand random_;
    std::vector<Bunch> queued_;
    std::vector<Packet> packets_;  // Not yet settled, oldest first.
    std::vector<Bunch> early_;     // Reliable bunches that wait at the receiver for an earlier one.
    std::vector<Order> orders_;    // By NetId.
};

}  // namespace poolcheck::engine
