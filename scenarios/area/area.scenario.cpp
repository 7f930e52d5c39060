#include "DamageArea.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(area) {
    scenario.about = "an area that damages over time, and binds to its victims for the length of a use";
    scenario.actor<ADamageArea>()
        .starts({.visible = true, .colliding = true})
        .action("WalkIn", {},
                [](auto& area, auto& caller) { caller.target(2).SetActorLocation(area.GetActorLocation()); })
        .sometimes("an area dries up with a victim in it", [](const auto& area, auto& use) {
            return use.ending() == poolcheck::Ending::self && area.GetNumVictims() > 0;
        });
}
