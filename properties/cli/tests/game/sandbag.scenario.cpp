#include "Turret.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(sand_bag) {
    scenario.about = "an actor that does nothing";
    scenario.actor<ASandbag>();
}
