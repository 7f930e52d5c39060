#include "Specimens.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(self_serving) {
    scenario.actor<ASpecimenLauncher>();
    scenario.actor<ASpecimenBubble>();
}

POOLCHECK_SCENARIO(keeps_total) {
    scenario.actor<ASpecimenTally>().keeps("Total");
}

POOLCHECK_SCENARIO(flawed) {
    scenario.actor<ASpecimenTally>();
    scenario.actor<ASpecimenChime>();
    scenario.actor<ASpecimenThorn>();
    scenario.actor<ASpecimenRocket>();
    scenario.actor<ASpecimenDrifter>();
    scenario.actor<ASpecimenLeech>();
    scenario.actor<ASpecimenMayfly>();
    scenario.actor<ASpecimenBalloon>();
}
