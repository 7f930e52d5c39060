// How a channel and its copy change on a perfect link.
#include "model/replication.h"

#include <algorithm>
#include <cmath>

namespace poolcheck::model {
namespace {

// An open channel is tested once a second, and once more when its timeout ends. A dormant one never is.
Replica after_relevancy_test(Replica replica, bool relevant, Frames now) {
    const bool timed_out = now - replica.last_relevant >= relevancy_timeout;
    if (relevant && (timed_out || now % relevancy_test_period == 0)) {
        replica.last_relevant = now;
    } else if (timed_out) {
        replica.channel = Channel::closed;
        replica.has_copy = false;
    }
    return replica;
}

Replica after_opening(Replica replica, Frames now) {
    replica.channel = Channel::open;
    replica.last_relevant = now;
    replica.builds += replica.has_copy ? 0 : 1;
    replica.has_copy = true;
    return replica;
}

}  // namespace

Frames period_of(double updates_per_second) {
    constexpr double slowest = 0.001;
    return std::max<Frames>(1, std::llround(frames_per_second / std::max(slowest, updates_per_second)));
}

bool is_due(const Source& source, const Update& update) {
    return update.net_tick || update.forced || update.now % source.period == 0;
}

Replica after_update(Replica replica, const Source& source, const Update& update) {
    if (replica.channel == Channel::open && !update.net_tick) {
        replica = after_relevancy_test(replica, source.relevant, update.now);
    }
    if (!is_due(source, update)) {
        return replica;
    }
    if (replica.channel == Channel::closed && source.relevant) {
        replica = after_opening(replica, update.now);
    }
    // An open channel carries updates whether or not the instance is still relevant: that is how "hidden" arrives.
    if (replica.channel == Channel::open) {
        replica.seen = source.use;
        replica.channel = source.wants_dormancy ? Channel::dormant : Channel::open;
    }
    return replica;
}

Replica after_frames(Replica replica, const Source& source, Frames from, Frames to) {
    const auto at_rest = [&] {
        return replica.channel == Channel::dormant || (replica.channel == Channel::closed && !source.relevant);
    };
    for (Frames now = from + 1; now <= to && !at_rest(); ++now) {
        replica = after_update(replica, source, {.now = now});
    }
    return replica;
}

// Waking opens nothing. A copy whose instance is no longer relevant stays as it was, however long.
Replica after_wake(Replica replica) {
    replica.channel = replica.channel == Channel::dormant ? Channel::closed : replica.channel;
    return replica;
}

}  // namespace poolcheck::model
