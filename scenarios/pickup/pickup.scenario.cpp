#include "Pickup.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(pickup) {
    scenario.about = "a pickup that its caller releases when it is collected";
    scenario.actor<APickup>()
        .starts({.visible = true, .colliding = true, .ticking = true})
        .on("OnCollected", [](APickup&, poolcheck::Caller& caller) { caller.release(); })
        .sometimes("a pickup is collected", [](const APickup&, auto& use) { return use.raised("OnCollected") > 0; });
}
