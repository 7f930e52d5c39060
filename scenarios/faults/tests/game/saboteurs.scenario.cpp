#include "Saboteurs.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(null_reader) {
    scenario.actor<ANullReader>();
}

POOLCHECK_SCENARIO(failed_check) {
    scenario.actor<AFailedCheck>();
}

POOLCHECK_SCENARIO(endless_loop) {
    scenario.actor<AEndlessLoop>();
}

POOLCHECK_SCENARIO(endless_recursion) {
    scenario.actor<AEndlessRecursion>();
}

POOLCHECK_SCENARIO(hoarder) {
    scenario.actor<AHoarder>();
}

POOLCHECK_SCENARIO(clock_reader) {
    scenario.actor<AClockReader>();
}

POOLCHECK_SCENARIO(static_counter) {
    scenario.actor<AStaticCounter>();
}
