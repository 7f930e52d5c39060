#include "model/rule.h"

#include <array>
#include <cstddef>

namespace poolcheck {
namespace {

using enum Rule;
using enum RuleGroup;
using enum Severity;

constexpr std::array rule_texts{
    RuleText{exclusive_use, "exclusive-use", pool, error,
             "Acquire returns a live instance of exactly the class asked for, in this world, that nobody else holds.",
             "The free list holds an instance twice, a destroyed one, or one from another world.",
             "Track each instance's state, and check that it is still valid when it leaves the free list."},
    RuleText{reuse_before_spawn, "reuse-before-spawn", pool, error,
             "Nothing is spawned while an instance of the class is parked. Prewarm tops the parked count up.",
             "A released instance never reaches the free list, or prewarm miscounts.",
             "Put every released or prewarmed instance on the free list of its exact class."},
    RuleText{release_once, "release-once", pool, error,
             "Release succeeds exactly when the instance is held. Any other release changes nothing.",
             "Release does not check that this pool handed the actor out and still counts it as held.",
             "Look the actor up first, and return false unless it is held."},
    RuleText{hooks_paired, "hooks-paired", pool, error,
             "Each use gets one acquire hook and, unless the actor is destroyed, one release hook.",
             "One path (cold spawn, drain, prewarm, timer) skips a hook or runs it again.",
             "Send every path through one activation and one deactivation function."},
    RuleText{hooks_exclusive, "hooks-exclusive", pool, error,
             "One handler owns an actor's state: its interface, else its nearest adapter, else the pool's default.",
             "The pool picks the wrong handler, or applies its default as well.",
             "Resolve the handler once per class, and write nothing that it owns."},
    RuleText{default_handling, "default-handling", pool, error,
             "Without hooks, release hides and stops the actor, and acquire places it and restores a fresh state.",
             "The pool's default leaves out visibility, collision, tick, movement or a component.",
             "Make acquire undo everything that release does."},
    RuleText{ownership, "ownership", pool, error,
             "Owner and instigator are set before the acquire hook and cleared after the release hook.",
             "They are passed to the spawn call only, or changed on the wrong side of a hook.",
             "Set both on every acquire, and clear both last on release."},
    RuleText{self_release, "self-release", pool, error,
             "The release delegate is bound once per instance, and a broadcast on the pool's machine ends the use.",
             "The pool binds the delegate on every acquire, or not at all.",
             "Bind it once, when the instance is spawned."},
    RuleText{release_after, "release-after", pool, error,
             "A timed release belongs to one use, and ends it in the first frame past the deadline.",
             "The timer outlives its use, or a second call adds a timer instead of replacing the first.",
             "Keep one timer handle per instance, and clear it whenever a use ends."},
    RuleText{drain, "drain", pool, error,
             "A drain releases every held instance, then destroys or keeps them all. World teardown drains for good.",
             "The drain edits the list that it walks, trips on a dead entry, or allows an acquire meanwhile.",
             "Walk a copy of the list, skip dead entries, and refuse acquires until the drain is over."},
    RuleText{parked_in_place, "parked-in-place", pool, error, "Release does not move the actor.",
             "The pool parks actors at a far location, which takes them out of clients' cull distance.",
             "Hide the actor where it is."},
    RuleText{dormant_while_parked, "dormant-while-parked", pool, error,
             "A replicating instance is woken before each hook and made dormant after the release hook.",
             "The pool leaves parked actors awake, or wakes them after the hook has written.",
             "Call SetNetDormancy(DORM_Awake) first on acquire, and DORM_DormantAll last on release."},
    RuleText{defaults_unchanged, "defaults-unchanged", pool, error, "Nothing writes to a class default object.",
             "A reset reads the defaults through a mutable pointer and assigns the wrong way round.",
             "Read defaults through GetDefault, which is const."},
    RuleText{server_only, "server-only", pool, error,
             "On a client, every pool call for a replicating class is refused.",
             "The pool does not check its net mode.",
             "Refuse the call when the world is NM_Client and the class replicates."},
    RuleText{active_on_acquire, "active-on-acquire", reuse, error,
             "A use starts at the requested transform, and visible, colliding and ticking as its scenario declares.",
             "An actor with hooks expects the pool to move it, show it or start its tick.",
             "Do all of that in the acquire hook: with hooks, the pool does none of it."},
    RuleText{same_as_fresh, "same-as-fresh", reuse, error,
             "A use on a recycled instance behaves as it would on a new one.",
             "Per-use state is set in the constructor or BeginPlay, which run once per instance.",
             "Set every per-use value in the acquire hook."},
    RuleText{parked_inert, "parked-inert", reuse, error,
             "A parked instance is invisible, still and without collision or effects. No timer of an ended use acts.",
             "The release hook assumes that the use had finished, or leaves a timer or life span running.",
             "In the release hook, stop everything that the use may have started."},
    RuleText{bindings_stable, "bindings-stable", reuse, error,
             "No handler is bound twice, and none is left on the objects of an earlier use.",
             "A handler is bound on every acquire and never removed.",
             "Bind once in BeginPlay, or unbind in the release hook."},
    RuleText{stale_state, "stale-state", reuse, warning,
             "No member or setting carries a value over from an earlier use.",
             "A member is written during a use and not reset. Nothing visible has come of it yet.",
             "Reset it in the acquire hook, or declare it kept in the scenario."},
    RuleText{one_ending, "one-ending", reuse, warning, "Game code ends each use in one way.",
             "The actor reclaims itself and its caller releases it too, at once or by a timed release.",
             "Let either the actor or its caller end the use."},
    RuleText{copy_survives, "copy-survives", replication, error,
             "A client's copy that was relevant at release survives parking, however long that lasts.",
             "The parked actor stays awake, so its channel closes for relevancy and clients destroy their copies.",
             "Make parked actors dormant."},
    RuleText{client_converges, "client-converges", replication, error,
             "Soon after the network heals, every client for which a use is relevant holds its replicated values.",
             "A value was written while the actor was dormant, or under a condition that skips it.",
             "Wake the actor before writing, and send per-use values as ordinary properties."},
    RuleText{machines_agree, "machines-agree", replication, error,
             "Once settled, the server and each relevant client agree on a use's visibility, collision and location.",
             "One machine never runs the code that applies the state, or movement is not replicated.",
             "Apply the replicated state in one function that the server and OnRep both call."},
    RuleText{client_same_as_fresh, "client-same-as-fresh", replication, error,
             "On a client, a recycled copy behaves as a new one would.",
             "Two uses look alike on the wire, so the client gets no OnRep, or the copy keeps local state.",
             "Put a use counter in the replicated activation struct, and reset local state in its OnRep."},
    RuleText{client_parked_inert, "client-parked-inert", replication, error,
             "Once a release has been delivered, no client sees the instance or collides with it.",
             "The release never reaches the client, or the copy does not apply it.",
             "Stay awake while in use, and apply the parked state in OnRep and in BeginPlay."},
    RuleText{release_on_authority, "release-on-authority", replication, error,
             "A client's copy does not ask for a release that the server never makes.", "Expiry runs on clients only.",
             "Run expiry where HasAuthority() is true."},
    RuleText{activation_atomic, "activation-atomic", replication, warning,
             "A client never acts on a mix of two uses' values in one struct.",
             "A plain struct replicates member by member, so a lost packet leaves part of it behind.",
             "Give the struct a NetSerialize function."},
    RuleText{no_initial_only, "no-initial-only", replication, error,
             "Per-use data does not travel under COND_InitialOnly.",
             "The condition skips the property whenever the second use finds the channel still open.",
             "Replicate it without the condition."},
    RuleText{wake_before_write, "wake-before-write", replication, error,
             "No replicated value changes between completed dormancy and the next wake or flush.",
             "The value is written first and the actor woken afterwards.", "Wake or flush the actor, then write."},
    RuleText{no_crash, "no-crash", general, error, "Game code does not crash, fail a check or ensure, or hang.",
             "Often a pointer to an actor that was destroyed or collected.", "Replay the trace under a debugger."},
    RuleText{deterministic, "deterministic", general, error, "A trace gives the same result every time.",
             "Game code reads the wall clock or an address, or keeps static state.",
             "Read the world's time, and keep state in the world or the actor."},
    RuleText{invariant, "invariant", general, error, "The conditions that a scenario declares for its actors hold.",
             "The actor does not do what its scenario says.", "Mend the actor, or the condition if that is wrong."},
    RuleText{expectation, "expectation", general, error, "The expect steps of a trace hold.",
             "Behaviour has changed since the trace was written.",
             "Mend the code, or the trace if the change is meant."},
};

constexpr bool in_enum_order() {
    for (std::size_t index = 0; index < rule_texts.size(); ++index) {
        if (rule_texts[index].rule != static_cast<Rule>(index)) {
            return false;
        }
    }
    return true;
}
static_assert(in_enum_order());

}  // namespace

std::span<const RuleText> all_rules() {
    return rule_texts;
}

const RuleText& text_of(Rule rule) {
    return rule_texts.at(static_cast<std::size_t>(rule));
}

std::optional<Rule> find_rule(std::string_view id) {
    for (const RuleText& text : rule_texts) {
        if (text.id == id) {
            return text.rule;
        }
    }
    return std::nullopt;
}

}  // namespace poolcheck
