#include "Lantern.h"
#include "VendorProps.h"
#include "poolcheck/scenario.h"

POOLCHECK_SCENARIO(adapted) {
    scenario.about = "a class hierarchy pooled through adapters, one of which a subclass overrides with the interface";
    const poolcheck::Active placed{.visible = true, .colliding = true, .ticking = false};
    scenario.actor<AVendorTorch>().starts(placed).sometimes(
        "a torch burns out", [](const auto&, auto& use) { return use.ending() == poolcheck::Ending::self; });
    scenario.actor<AVendorWallTorch>().starts(placed);
    scenario.actor<AVendorProp>().starts(placed);
    scenario.actor<ALantern>().starts(placed);
}
