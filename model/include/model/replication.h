// What one client has of one replicating instance. Exact on a perfect link, and a bound on any other.
#pragma once

#include <optional>

#include "model/ids.h"
#include "model/rule.h"

namespace poolcheck::model {

inline constexpr Frames relevancy_test_period = frames_per_second;
inline constexpr Frames relevancy_timeout = 5 * frames_per_second;

//  closed --relevant--> open --wants dormancy, all acknowledged--> dormant --wake or flush--> closed
//                         '--irrelevant for 5 s--> closed, and the copy is destroyed
enum class Channel { closed, open, dormant };

struct Replica {
    Channel channel = Channel::closed;
    bool has_copy = false;
    int builds = 0;
    std::optional<UseId> seen = std::nullopt;  // The latest use of which the client has had an update.
    Frames last_relevant = 0;
};

// What the model is told about the server's instance, since game code decides it.
struct Source {
    std::optional<UseId> use = std::nullopt;  // Its current use or, once parked, its last.
    bool relevant = false;
    bool wants_dormancy = false;
    Frames period = 1;
};

// A network update: the end of a frame, or a net tick.
struct Update {
    Frames now = 0;
    bool net_tick = false;
    bool forced = false;  // The first since a spawn, a wake, a flush or ForceNetUpdate.
};

Frames period_of(double updates_per_second);
bool is_due(const Source& source, const Update& update);

// On a perfect link.
Replica after_update(Replica replica, const Source& source, const Update& update);
// The frames after `from` up to `to`, in which the source stays as it is.
Replica after_frames(Replica replica, const Source& source, Frames from, Frames to);
Replica after_wake(Replica replica);

// client-converges, copy-survives: on a perfect link the client has exactly what is predicted.
Verdict check_exact(const Replica& predicted, const Replica& observed);

// client-converges: on any link, a dormant channel has delivered its copy, and copies are only ever built one by one.
Verdict check_bounded(const Replica& earlier, const Replica& observed);
// How long after healing every client is up to date, if packets took at most `latency` one way.
Frames healing_bound(Frames latency, Frames period);
// client-converges: whenever all is acknowledged, a client for which a use is relevant has a copy that has seen it.
Verdict check_settled(const Source& source, const Replica& observed);

// copy-survives: once a client has acknowledged the release of an instance that was relevant to it, its copy lasts
// for as long as the instance stays parked.
Verdict check_survives(const Replica& when_acknowledged, const Replica& observed);

// dormant-while-parked
enum class Moment { acquire_hook, release_hook, parked };
Verdict check_dormancy(Moment moment, bool wants_dormancy, bool dormancy_setting);
// With the setting off, the pool warns once for each replicating class that it parks.
Verdict check_dormancy_warnings(int warnings, int due);

}  // namespace poolcheck::model
