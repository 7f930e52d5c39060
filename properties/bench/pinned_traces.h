// The traces that the benchmarks run on the projectile scenario. Changing one makes earlier figures incomparable.
#pragma once

#include "generate/dice.h"
#include "trace/trace.h"

namespace poolcheck::bench {

// Equal parts of acquire (which launches), release, release-after, net-tick and a wait of 1 to 4 frames; then a drain.
// Every release and release-after meets a live use.
Trace mixed_trace(Dice& dice, int steps, int clients);

// One shot of each of the four classes is always in flight, and is replaced after a second.
Trace flight_trace(int seconds);

// That many bullets fly together for half a second and are released, twice over.
// Steps that do nothing make it `stretch` times as long, so that crowds of two sizes can have equally many steps.
Trace crowd_trace(int actors, int stretch);

}  // namespace poolcheck::bench
