#include "Mine.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(mine) {
    scenario.about = "a proximity mine that goes off once and reclaims itself";
    scenario.actor<AMine>()
        .starts({.visible = true, .colliding = true})
        .sometimes("a mine goes off and burns out",
                   [](const AMine&, poolcheck::Use& use) { return use.ending() == poolcheck::Ending::self; });
}
