// hooks-paired and hooks-exclusive
#include "transitions.h"

namespace poolcheck::model {
namespace {

std::string describe(const Pool& pool, const Handler& handler) {
    switch (handler.kind) {
        case Handler::Kind::own_hooks:
            return "its own hooks";
        case Handler::Kind::adapter:
            return "the adapter for " + pool[handler.adapted].name;
        case Handler::Kind::pool_default:
            break;
    }
    return "the pool's default";
}

}  // namespace

Verdict on(Pool& pool, const event::HookRan& ran) {
    Instance& instance = pool[ran.instance];
    const std::string& name = pool[instance.type].name;
    const Handler due = handler_of(pool, instance.type);
    if (ran.handler != due) {
        return Violation{Rule::hooks_exclusive,
                         name + " was handled by " + describe(pool, ran.handler) + ", not by " + describe(pool, due)};
    }

    const bool acquiring = ran.hook == Hook::acquire;
    const bool unused = instance.phase == Phase::spawned;
    if (unused && !pool.contract.hook_on_prewarm) {
        return {};
    }
    int& runs = acquiring ? instance.acquire_hooks : instance.release_hooks;
    const bool in_phase = acquiring ? instance.phase == Phase::acquiring : instance.phase == Phase::releasing || unused;
    if (in_phase && ++runs == 1) {
        return {};
    }

    const std::string hook = std::string("the ") + (acquiring ? "acquire" : "release") + " hook of " + name;
    if (!pool.calls.empty() && pool.calls.back().refused) {
        return Violation{pool.calls.back().rule, "a call that must change nothing ran " + hook};
    }
    if (instance.phase == Phase::destroyed) {
        return Violation{Rule::hooks_paired, hook + " ran on a destroyed actor"};
    }
    return Violation{Rule::hooks_paired, hook + (runs > 0 ? " ran twice for one use" : " ran outside a use")};
}

}  // namespace poolcheck::model
