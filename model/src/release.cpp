// release-once and self-release: the ways in which a use ends
#include "transitions.h"

namespace poolcheck::model {

void begin_releasing(Instance& instance) {
    instance.phase = Phase::releasing;
    instance.release_at.reset();  // release-after: any end of the use cancels its timer.
}

Verdict park(Pool& pool, Instance& instance, Rule if_no_hook) {
    instance.phase = Phase::parked;
    if (has_hooks(pool, instance.type) && instance.release_hooks == 0) {
        return Violation{if_no_hook, "the release hook of " + pool[instance.type].name + " did not run"};
    }
    return {};
}

Verdict on(Pool& pool, const event::Release& release) {
    Call call{.kind = Call::Kind::release, .rule = release.by_delegate ? Rule::self_release : Rule::release_once};
    call.instance = release.instance;
    call.refused = !release.instance || !is_held(pool[*release.instance]);
    if (release.type && is_server_only(pool, *release.type)) {
        call.rule = Rule::server_only;
    }
    if (!call.refused) {
        call.checkout = pool[*release.instance].checkout;
        begin_releasing(pool[*release.instance]);
    }
    pool.calls.push_back(call);
    return {};
}

Verdict finish_release(Pool& pool, const Call& call, std::optional<bool> result) {
    const char* const name = call.kind == Call::Kind::release ? "release" : "release-after";
    if (result && *result == call.refused) {
        return Violation{call.rule, std::string(name) + (call.refused ? " returned true where it must refuse"
                                                                      : " returned false for an instance in use")};
    }
    if (call.refused || call.kind != Call::Kind::release) {
        return {};
    }
    Instance& instance = pool[*call.instance];
    if (instance.phase != Phase::releasing || instance.checkout != call.checkout) {
        return {};  // A hook destroyed it.
    }
    return park(pool, instance, call.rule == Rule::self_release ? Rule::self_release : Rule::hooks_paired);
}

Verdict on(Pool& pool, const event::Recalled& recalled) {
    Instance& instance = pool[recalled.instance];
    const bool timer_due = instance.release_at == pool.now;
    const bool evicted = !pool.calls.empty() && pool.calls.back().evicts == recalled.instance;
    if (recalled.by == Agent::game || timer_due || evicted || drain_may_release(pool, instance)) {
        begin_releasing(instance);
        return {};
    }
    const std::string& name = pool[instance.type].name;
    if (!pool.calls.empty()) {
        return Violation{pool.calls.back().rule, "the call ended a use of " + name + " that it was not about"};
    }
    if (!instance.release_at) {
        return Violation{Rule::release_after, "a timer ended a use of " + name + " that has no timed release"};
    }
    return Violation{Rule::release_after, "a timer ended a use of " + name + " " +
                                              std::to_string(*instance.release_at - pool.now) + " frames early"};
}

Verdict on(Pool& pool, const event::Parked& parked) {
    Instance& instance = pool[parked.instance];
    return instance.phase == Phase::releasing ? park(pool, instance, Rule::hooks_paired) : Verdict{};
}

Verdict on(Pool& pool, const event::Destroyed& destroyed) {
    Instance& instance = pool[destroyed.instance];
    Verdict verdict;
    if (destroyed.by == Agent::pool && is_draining(pool)) {
        verdict = drain_destroys(pool, instance);
    } else if (destroyed.by == Agent::pool && is_held(instance)) {
        verdict = Violation{Rule::exclusive_use,
                            "the pool destroyed an instance of " + pool[instance.type].name + " that is in use"};
    }
    instance.phase = Phase::destroyed;
    instance.release_at.reset();
    return verdict;
}

}  // namespace poolcheck::model
