// drain
#include <algorithm>

#include "transitions.h"

namespace poolcheck::model {
namespace {

bool covers(const Call& call, const Instance& instance) {
    return call.kind == Call::Kind::drain && !call.refused && (!call.type || call.type == instance.type);
}

bool releases(const Call& call) {
    return call.meaning == DrainMeaning::release_and_destroy || call.meaning == DrainMeaning::release_only;
}

bool destroys(const Call& call, const Instance& instance) {
    switch (call.meaning) {
        case DrainMeaning::release_and_destroy:
            return !call.keep_instances;
        case DrainMeaning::destroy_all:
            return true;
        case DrainMeaning::destroy_parked:
            return !is_held(instance);
        case DrainMeaning::release_only:
            break;
    }
    return false;
}

}  // namespace

Verdict on(Pool& pool, const event::Drain& drain) {
    Call call{.kind = Call::Kind::drain, .rule = Rule::drain, .type = drain.type};
    call.meaning = pool.contract.drain.value_or(DrainMeaning::release_and_destroy);
    call.keep_instances = drain.keep_instances;
    call.refused = drain.type && is_server_only(pool, *drain.type);
    pool.calls.push_back(call);
    return {};
}

Verdict on(Pool& pool, const event::Teardown& /*teardown*/) {
    pool.torn_down = true;
    const DrainMeaning meaning =
        pool.contract.drains_on_teardown ? DrainMeaning::release_and_destroy : DrainMeaning::destroy_all;
    pool.calls.push_back({.kind = Call::Kind::drain, .rule = Rule::drain, .meaning = meaning});
    return {};
}

// A pool that does not promise to drain at teardown may still do so.
bool drain_may_release(const Pool& pool, const Instance& instance) {
    return std::any_of(pool.calls.begin(), pool.calls.end(),
                       [&](const Call& call) { return covers(call, instance) && (releases(call) || pool.torn_down); });
}

Verdict drain_destroys(const Pool& pool, const Instance& instance) {
    const std::string& name = pool[instance.type].name;
    const auto call = std::find_if(pool.calls.rbegin(), pool.calls.rend(), [&](const Call& each) {
        return covers(each, instance) && destroys(each, instance);
    });
    if (call == pool.calls.rend()) {
        return Violation{Rule::drain, "the drain destroyed an instance of " + name + " that it must keep"};
    }
    if (releases(*call) && is_held(instance) && has_hooks(pool, instance.type)) {
        return Violation{Rule::drain, "an instance of " + name + " in use was destroyed without its release hook"};
    }
    return {};
}

// An instance that is being spawned or released by a call further out is that call's business.
Verdict finish_drain(Pool& pool, const Call& call) {
    for (Instance& instance : pool.instances) {
        if (!covers(call, instance) || (!is_held(instance) && instance.phase != Phase::parked)) {
            continue;
        }
        const std::string& name = pool[instance.type].name;
        if (destroys(call, instance)) {
            return Violation{Rule::drain, "an instance of " + name + " is still alive after the drain"};
        }
        if (is_held(instance) && releases(call)) {
            begin_releasing(instance);
            if (park(pool, instance, Rule::drain)) {
                return Violation{Rule::drain, "an instance of " + name + " is still in use after the drain"};
            }
        }
    }
    return {};
}

}  // namespace poolcheck::model
