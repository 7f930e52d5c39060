#include "Totem.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(totem) {
    scenario.about = "a replicated actor that is dormant in use, with conditions, a component and a reliable multicast";
    scenario.actor<ATotem>().starts({.visible = true, .colliding = true, .ticking = false});
}
