#include "engine/assumptions.h"

#include <array>

namespace poolcheck::engine {
namespace {

constexpr auto assumption_table = std::to_array<AssumptionInfo>({
    {Assumption::initial_only_on_reopen, "initial-only-on-reopen", true,
     "A COND_InitialOnly property is sent again when an actor's channel reopens after dormancy.",
     "A COND_InitialOnly property is sent only when a client's copy is built."},
    {Assumption::write_before_wake_arrives, "write-before-wake-arrives", true,
     "A value written while an actor is dormant is sent once the actor wakes.",
     "A value written while an actor is dormant is lost, even if the actor then wakes."},
    {Assumption::multicast_wakes_dormant, "multicast-wakes-dormant", true,
     "A multicast RPC on a dormant actor reopens its channel and arrives.",
     "A multicast RPC on a dormant actor reaches no client."},
    {Assumption::overlap_on_collision_toggle, "overlap-on-collision-toggle", true,
     "Switching an actor's collision on or off updates its overlaps at once.",
     "Switching an actor's collision leaves its overlaps as they are until something moves."},
    {Assumption::atomic_structs, "atomic-structs", false, "The members of a replicated struct always arrive together.",
     "Only the changed members of a replicated struct are sent, so they can arrive apart."},
    {Assumption::removed_handler_still_runs, "removed-handler-still-runs", true,
     "A dynamic delegate's handler that is removed during a broadcast still runs in that broadcast.",
     "A dynamic delegate's handler that is removed during a broadcast is skipped."},
    {Assumption::collision_flag_replicates, "collision-flag-replicates", false,
     "SetActorEnableCollision on the server reaches clients.",
     "SetActorEnableCollision on the server does not reach clients."},
    {Assumption::newest_handler_first, "newest-handler-first", true, "A broadcast calls the handler bound last first.",
     "A broadcast calls handlers in the order in which they were bound."},
    {Assumption::reverse_rep_notifies, "reverse-rep-notifies", false,
     "The OnRep functions of one update run in the reverse of their properties' order.",
     "The OnRep functions of one update run in their properties' order."},
    {Assumption::newest_timer_first, "newest-timer-first", false,
     "Of two timers with one deadline, the one set last fires first.",
     "Timers with one deadline fire in the order in which they were set."},
    {Assumption::reverse_actor_order, "reverse-actor-order", false,
     "Within one net update, newer actors are sent before older ones.",
     "Within one net update, older actors are sent before newer ones."},
});

// A set bit is a switch that differs from its default.
std::uint32_t flipped_assumptions = 0;

std::uint32_t bit_of(Assumption assumption) {
    return 1U << static_cast<unsigned>(assumption);
}

}  // namespace

std::span<const AssumptionInfo> all_assumptions() {
    return assumption_table;
}

const AssumptionInfo& describe(Assumption assumption) {
    return assumption_table[static_cast<std::size_t>(assumption)];
}

std::optional<Assumption> find_assumption(std::string_view name) {
    for (const AssumptionInfo& info : assumption_table) {
        if (info.name == name) {
            return info.id;
        }
    }
    return std::nullopt;
}

bool assume(Assumption assumption) {
    return describe(assumption).default_value != ((flipped_assumptions & bit_of(assumption)) != 0);
}

void set_assumption(Assumption assumption, bool value) {
    if (assume(assumption) != value) {
        flipped_assumptions ^= bit_of(assumption);
    }
}

void reset_assumptions() {
    flipped_assumptions = 0;
}

}  // namespace poolcheck::engine
