#include "Drone.h"
#include "Firework.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(awkward) {
    scenario.about = "sound actors whose uses differ in harmless ways, which must raise no false alarm";
    scenario.actor<AFirework>()
        .starts({.visible = true, .colliding = false, .ticking = true})
        .keeps("StarsEverShown")
        .sometimes("a firework bursts", [](const auto&, auto& use) { return use.raised("OnBurst") > 0; });
    scenario.actor<ADrone>().starts({.visible = true, .colliding = true});
}
