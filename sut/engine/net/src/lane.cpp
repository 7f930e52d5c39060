#include "lane.h"

#include <algorithm>
#include <utility>

namespace poolcheck::engine {

Lane::Lane(std::uint64_t seed) : random_(static_cast<std::uint32_t>((seed * 0x9E3779B97F4A7C15U) >> 33U)) {}

void Lane::clear() {
    queued_.clear();
    packets_.clear();
    early_.clear();
    orders_.clear();
}

void Lane::queue(Bunch&& bunch) {
    if (orders_.size() <= bunch.actor) {
        orders_.resize(bunch.actor + 1);
    }
    Order& order = orders_[bunch.actor];
    bunch.sequence = bunch.reliable ? ++order.last_queued : order.last_opening;
    if (bunch.kind == Bunch::Kind::open) {
        order.last_opening = bunch.sequence;
    }
    queued_.push_back(std::move(bunch));
}

void Lane::exchange(Frame now, bool at_once, Receiver& receiver, Sender* sender) {
    if (is_quiet()) {
        return;
    }
    send(now, at_once, sender);
    deliver(now, at_once, receiver);
    settle(now, at_once, sender);
}

void Lane::send(Frame now, bool at_once, Sender* sender) {
    // An empty packet stands in for the keep-alive by which a receiver notices a gap.
    if (queued_.empty() && !last_packet_lost()) {
        return;
    }
    const bool dropped = !queued_.empty() && std::exchange(drop_next_, false);
    const bool lost = dropped || (!at_once && draw_loss());
    if (lost && queued_.empty()) {
        return;
    }
    Packet& packet = packets_.emplace_back();
    packet.fate = lost ? Fate::lost : Fate::flying;
    packet.due = at_once ? now : now + draw_delay();
    packet.bunches.swap(queued_);
    NetId previous = 0;
    for (const Bunch& bunch : packet.bunches) {
        // A real server would send nothing where only the tag has changed.
        const bool tag_only = bunch.kind == Bunch::Kind::update && bunch.fields.empty();
        if (sender != nullptr && !tag_only && std::exchange(previous, bunch.actor) != bunch.actor) {
            sender->sent(bunch.actor, lost, packet.due);
        }
    }
}

void Lane::deliver(Frame now, bool at_once, Receiver& receiver) {
    for (auto packet = packets_.begin(); packet != packets_.end(); ++packet) {
        if (packet->fate != Fate::flying || (!at_once && packet->due > now)) {
            continue;
        }
        for (auto overtaken = packets_.begin(); overtaken != packet; ++overtaken) {
            if (overtaken->fate == Fate::flying) {
                overtaken->fate = Fate::lost;
            }
        }
        packet->fate = Fate::arrived;
        packet->due = at_once ? now : now + draw_acknowledgement_delay();
        unpack(*packet, receiver);
    }
}

void Lane::unpack(Packet& packet, Receiver& receiver) {
    for (std::size_t index = 0; index < packet.bunches.size(); ++index) {
        const Bunch& bunch = packet.bunches[index];
        if (bunch.reliable) {
            hand_over_reliable(bunch, receiver);
        } else if (bunch.sequence <= orders_[bunch.actor].last_handed_over) {
            receiver.receive(bunch);
        } else {
            packet.refused.push_back(index);
        }
    }
}

void Lane::hand_over_reliable(const Bunch& bunch, Receiver& receiver) {
    const auto is_next = [this](const Bunch& candidate) {
        return candidate.sequence == orders_[candidate.actor].last_handed_over + 1;
    };
    if (!is_next(bunch)) {
        early_.push_back(bunch);
        return;
    }
    ++orders_[bunch.actor].last_handed_over;
    receiver.receive(bunch);
    for (auto next = std::find_if(early_.begin(), early_.end(), is_next); next != early_.end();
         next = std::find_if(early_.begin(), early_.end(), is_next)) {
        const Bunch waiting = std::move(*next);
        early_.erase(next);
        ++orders_[waiting.actor].last_handed_over;
        receiver.receive(waiting);
    }
}

void Lane::settle(Frame now, bool at_once, Sender* sender) {
    // An acknowledgement also tells the fate of every earlier packet.
    const auto acknowledged = [&](const Packet& packet) {
        return packet.fate == Fate::arrived && (at_once || packet.due <= now);
    };
    const auto end = std::find_if(packets_.rbegin(), packets_.rend(), acknowledged).base();
    for (auto packet = packets_.begin(); packet != end; ++packet) {
        for (std::size_t index = 0; index < packet->bunches.size(); ++index) {
            Bunch& bunch = packet->bunches[index];
            const bool arrived =
                packet->fate == Fate::arrived && std::count(packet->refused.begin(), packet->refused.end(), index) == 0;
            if (bunch.reliable && !arrived) {
                queued_.push_back(std::move(bunch));
            } else if (sender != nullptr) {
                sender->settled(bunch, arrived);
            }
        }
    }
    // The next packet takes over a settled one's storage.
    if (end != packets_.begin() && queued_.empty()) {
        queued_.swap(packets_.front().bunches);
        queued_.clear();
    }
    packets_.erase(packets_.begin(), end);
}

Frame Lane::next_busy_frame(Frame now) const {
    if (!queued_.empty() || last_packet_lost()) {
        return now + 1;
    }
    Frame next = never;
    for (const Packet& packet : packets_) {
        if (packet.fate != Fate::lost) {
            next = std::min(next, std::max(packet.due, now + 1));
        }
    }
    return next;
}

bool Lane::has_lost_bunch_of(NetId actor) const {
    const auto is_actors = [actor](const Bunch& bunch) { return bunch.actor == actor; };
    return std::any_of(queued_.begin(), queued_.end(), is_actors) ||
           std::any_of(packets_.begin(), packets_.end(), [&](const Packet& packet) {
               return packet.fate == Fate::lost && std::any_of(packet.bunches.begin(), packet.bunches.end(), is_actors);
           });
}

bool Lane::draw_loss() {
    return link_.loss_percent > 0 && static_cast<int>(random_() % 100) < link_.loss_percent;
}

Frame Lane::draw_delay() {
    const auto choices = static_cast<std::uint32_t>(link_.jitter_frames) + 1;
    return link_.delay_frames + (choices > 1 ? static_cast<Frame>(random_() % choices) : 0);
}

// Every packet repeats the recent acknowledgements, so losing one only delays it by a frame.
Frame Lane::draw_acknowledgement_delay() {
    Frame repeats = 0;
    while (repeats < frames_per_second && draw_loss()) {
        ++repeats;
    }
    return repeats + draw_delay();
}

}  // namespace poolcheck::engine
