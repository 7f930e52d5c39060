// exclusive-use and reuse-before-spawn
#include "transitions.h"

namespace poolcheck::model {
namespace {

std::optional<InstanceId> oldest_in_use(const Pool& pool, ClassId type) {
    std::optional<InstanceId> oldest;
    for (std::uint32_t index = 0; index < pool.instances.size(); ++index) {
        const Instance& each = pool.instances[index];
        if (each.type == type && is_held(each) && (!oldest || each.checkout < pool[*oldest].checkout)) {
            oldest = InstanceId{index};
        }
    }
    return oldest;
}

Violation not_refused(const Pool& pool, const Call& call) {
    const std::string what = "the pool accepted a call for " + pool[*call.type].name;
    if (call.rule == Rule::server_only) {
        return {call.rule, what + " on a client, though that class replicates"};
    }
    if (call.rule == Rule::drain) {
        return {call.rule, what + (pool.torn_down ? " during world teardown" : " in the middle of a drain")};
    }
    return {call.rule, what + " though it is full"};
}

bool lost_its_spawn(const Pool& pool, const Call& call) {
    return call.first_spawn < pool.instances.size() && pool.instances[call.first_spawn].phase == Phase::destroyed;
}

}  // namespace

Verdict on(Pool& pool, const event::Acquire& acquire) {
    Call call{.kind = Call::Kind::acquire, .rule = Rule::exclusive_use, .type = acquire.type};
    call.first_spawn = pool.instances.size();
    const Contract& contract = pool.contract;

    if (is_server_only(pool, acquire.type)) {
        call.rule = Rule::server_only;
        call.refused = true;
    } else if (pool.torn_down ? contract.drains_on_teardown : is_draining(pool)) {
        call.rule = Rule::drain;
        call.refused = true;
    } else if (parked_count(pool, acquire.type) > 0) {
        call.spawns_due = 0;
    } else if (!contract.capacity || live_count(pool, acquire.type) < *contract.capacity) {
        call.spawns_due = 1;
    } else {
        if (contract.when_full == WhenFull::take_oldest) {
            call.evicts = oldest_in_use(pool, acquire.type);
        }
        call.refused = !call.evicts;
    }
    pool.calls.push_back(call);
    return {};
}

Verdict on(Pool& pool, const event::Spawned& spawned) {
    pool.instances.push_back({.type = spawned.type});
    if (spawned.unwatched || pool.calls.empty()) {
        return {};
    }
    Call& call = pool.calls.back();
    if (call.refused) {
        return not_refused(pool, call);
    }
    const std::string& name = pool[spawned.type].name;
    if (pool.contract.capacity && live_count(pool, spawned.type) > *pool.contract.capacity) {
        return Violation{Rule::reuse_before_spawn, "the pool spawned more " + name + " than its capacity"};
    }
    if (call.kind == Call::Kind::acquire && call.spawns_due-- <= 0 && !pool.contract.spawns_ahead) {
        return Violation{Rule::reuse_before_spawn, "acquire spawned a new " + name + " though one was free"};
    }
    return {};
}

// Which parked instance is handed out is left open.
Verdict on(Pool& pool, const event::Chosen& chosen) {
    Call& call = pool.calls.back();
    Instance& instance = pool[chosen.instance];
    const std::string& name = pool[instance.type].name;
    if (call.refused) {
        return not_refused(pool, call);
    }
    if (call.instance) {
        return Violation{Rule::exclusive_use, "acquire activated one " + name + " and handed out another"};
    }
    if (instance.type != call.type) {
        return Violation{Rule::exclusive_use,
                         "acquire of " + pool[*call.type].name + " handed out an instance of " + name};
    }
    if (instance.phase == Phase::destroyed) {
        return Violation{Rule::exclusive_use, "acquire handed out a destroyed instance of " + name};
    }
    if (call.evicts == chosen.instance && is_held(instance)) {
        begin_releasing(instance);
        if (Verdict verdict = park(pool, instance, Rule::hooks_paired)) {
            return verdict;
        }
    }
    if (instance.phase != Phase::parked && instance.phase != Phase::spawned) {
        return Violation{Rule::exclusive_use, "acquire handed out an instance of " + name + " that is still " +
                                                  (is_held(instance) ? "in use" : "being released")};
    }
    const bool cold = instance.phase == Phase::spawned;
    instance = {.type = instance.type, .phase = Phase::acquiring, .checkout = ++pool.checkouts, .cold = cold};
    call.instance = chosen.instance;
    call.checkout = instance.checkout;
    return {};
}

Verdict finish_acquire(Pool& pool, const Call& call, std::optional<bool> gave_actor) {
    int spawned_ahead = 0;
    if (Verdict verdict = park_unused(pool, call, spawned_ahead)) {
        return verdict;
    }
    const std::string& name = pool[*call.type].name;
    if (!call.instance) {
        if (call.refused || lost_its_spawn(pool, call)) {
            return {};
        }
        return Violation{Rule::exclusive_use, "acquire of " + name + " returned null for no reason"};
    }

    Instance& instance = pool[*call.instance];
    const bool still_ours = instance.phase == Phase::acquiring && instance.checkout == call.checkout;
    if (gave_actor && *gave_actor != still_ours) {
        return Violation{Rule::exclusive_use,
                         still_ours
                             ? "acquire activated an instance of " + name + " and returned null"
                             : "acquire returned an instance of " + name + " whose use had ended inside the call"};
    }
    if (!still_ours) {
        return {};
    }
    instance.phase = Phase::in_use;
    const bool hook_due = has_hooks(pool, instance.type) && (!instance.cold || pool.contract.hook_on_cold_acquire);
    if (hook_due && instance.acquire_hooks == 0) {
        return Violation{Rule::hooks_paired, "acquire did not run the acquire hook of " + name};
    }
    return {};
}

}  // namespace poolcheck::model
