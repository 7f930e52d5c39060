#include "Beacon.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(flagged) {
    scenario.about = "a replicated actor driven by its own replicated state, with a use counter";
    scenario.actor<ABeacon>()
        .starts({.visible = true, .colliding = true, .ticking = false})
        .start({poolcheck::whole_number("Team", 0, 3)}, [](ABeacon& beacon, poolcheck::Caller& caller) {
            beacon.SetTeam(static_cast<int32>(caller.number("Team")));
        });
}
