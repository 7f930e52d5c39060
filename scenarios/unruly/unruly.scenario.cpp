// What the bundled pool promises beyond the rules that hold for every pool.
#include <algorithm>

#include "Duds.h"
#include "EngineUtils.h"
#include "GameFramework/MovementComponent.h"
#include "Pooling/CrimsonPoolSubsystem.h"
#include "Props.h"
#include "poolcheck/scenario.h"

namespace poolcheck {
namespace {

UCrimsonPoolSubsystem& pool_of(const AActor& actor) {
    return *actor.GetWorld()->GetSubsystem<UCrimsonPoolSubsystem>();
}

AField* field_of(const AActor& actor) {
    TActorIterator<AField> field(actor.GetWorld());
    return field ? *field : nullptr;
}

void enter_field(AActor& actor, Caller& /*caller*/) {
    AField* const field = field_of(actor) != nullptr ? field_of(actor) : actor.GetWorld()->SpawnActor<AField>();
    field->Entries.Remove(&actor);
    field->Entries.Add(&actor);
}

void ask_for_no_class(AActor& actor, Caller& /*caller*/) {
    ensure(pool_of(actor).AcquireActor(nullptr, FTransform::Identity) == nullptr);
}

bool pool_counts_its_uses(const AActor& actor, Use& /*use*/) {
    int in_use = 0;
    for (TActorIterator<AActor> each(actor.GetWorld()); each; ++each) {
        in_use += pool_of(actor).IsInUse(*each) ? 1 : 0;
    }
    return pool_of(actor).GetNumInUse() == in_use;
}

bool drains_oldest_first(const AActor& actor, Use& use) {
    const AField* const field = field_of(actor);
    if (use.ending() != Ending::drain || field == nullptr) {
        return true;
    }
    for (const TWeakObjectPtr<AActor>& entry : field->Entries) {
        if (entry.Get() == &actor) {
            break;
        }
        if (pool_of(actor).IsInUse(entry.Get()) && entry->GetClass() == actor.GetClass()) {
            return false;
        }
    }
    return true;
}

bool is_stopped(const UActorComponent* component) {
    const auto* movement = Cast<UMovementComponent>(component);
    return !component->IsActive() && (movement == nullptr || movement->Velocity.IsZero());
}

bool is_at_rest(const AActor& actor, Use& /*use*/) {
    const auto& components = actor.GetComponents();
    // Teardown updates no overlaps.
    const bool overlaps = !actor.GetWorld()->bIsTearingDown && actor.IsOverlappingActor(field_of(actor));
    return std::all_of(components.begin(), components.end(), is_stopped) && !overlaps;
}

template <class Prop>
ActorScenario<Prop> add_prop(Scenario& scenario) {
    return scenario.actor<Prop>()
        .start({}, enter_field)
        .observe("speed", [](const Prop& prop) { return prop.GetVelocity().Size(); })
        .always("a use overlaps what it stands in",
                [](const Prop& prop, Use&) { return prop.IsOverlappingActor(field_of(prop)); })
        .always("an actor that does not replicate is never made dormant",
                [](const Prop& prop, Use&) { return prop.NetDormancy == GetDefault<Prop>()->NetDormancy; })
        .always("the pool counts the uses that it holds", pool_counts_its_uses)
        .at_end("a drain ends the oldest use first", drains_oldest_first)
        .once_parked("a parked prop has no active component and no overlap", is_at_rest);
}

}  // namespace
}  // namespace poolcheck

POOLCHECK_SCENARIO(unruly) {
    using namespace poolcheck;
    scenario.about = "actors that destroy themselves inside the pool's calls, and rare paths of default handling";
    add_prop<AGhostBarrel>(scenario)
        .starts({.visible = false, .colliding = true})
        .action("AskForNoClass", {}, ask_for_no_class);
    add_prop<ASeeker>(scenario).starts({.visible = true, .colliding = true}).action("Chase").action("ShedFin");
    scenario.actor<AMisfire>();
    scenario.actor<ADud>();
    scenario.actor<AHookedDud>();
    scenario.actor<ABubble>().starts({.visible = true});
}
