#include "Casing.h"
#include "Crate.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(plain) {
    scenario.about = "actors with no hooks, left to the pool's default handling";
    scenario.actor<ACrate>().starts({.visible = true, .colliding = true, .ticking = true});
    scenario.actor<ACasing>().starts({.visible = true, .colliding = true, .ticking = false});
}
