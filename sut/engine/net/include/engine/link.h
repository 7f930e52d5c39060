// The quality of one client's connection.
#pragma once

namespace poolcheck::engine {

inline constexpr int max_clients = 8;

// Applies to both directions. The default is a perfect link, on which a frame's packets are delivered and
// acknowledged within that frame.
struct Link {
    int loss_percent = 0;
    int delay_frames = 0;
    int jitter_frames = 0;  // Each packet takes up to this much longer, so packets can overtake each other.

    bool operator==(const Link&) const = default;
};

}  // namespace poolcheck::engine
