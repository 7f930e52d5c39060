#include "Flare.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(flare) {
    scenario.about = "an always-relevant actor with a slow update rate, a multicast and a lifetime of its own";
    scenario.actor<AFlare>().starts({.colliding = true, .ticking = false});
}
