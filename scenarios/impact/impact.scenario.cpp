#include "ImpactEffect.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(impact) {
    scenario.about = "a local effect that plays for a fixed time and reclaims itself";
    scenario.actor<AImpactEffect>()
        .starts({.visible = true, .colliding = false})
        .sometimes("an effect plays to its end",
                   [](const auto&, auto& use) { return use.ending() == poolcheck::Ending::self; });
}
