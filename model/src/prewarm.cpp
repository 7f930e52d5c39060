// The prewarm half of reuse-before-spawn
#include <algorithm>

#include "transitions.h"

namespace poolcheck::model {
namespace {

int spawns_for(const Pool& pool, const event::Prewarm& prewarm) {
    const int live = live_count(pool, prewarm.type);
    int wanted = prewarm.count;
    if (pool.contract.prewarm == PrewarmMeaning::top_up_parked) {
        wanted -= parked_count(pool, prewarm.type);
    } else if (pool.contract.prewarm == PrewarmMeaning::top_up_total) {
        wanted -= live;
    }
    if (pool.contract.capacity) {
        wanted = std::min(wanted, *pool.contract.capacity - live);
    }
    return std::max(wanted, 0);
}

}  // namespace

Verdict on(Pool& pool, const event::Prewarm& prewarm) {
    Call call{.kind = Call::Kind::prewarm, .rule = Rule::reuse_before_spawn, .type = prewarm.type};
    call.first_spawn = pool.instances.size();
    if (is_server_only(pool, prewarm.type)) {
        call.rule = Rule::server_only;
        call.refused = true;
    } else {
        call.spawns_due = spawns_for(pool, prewarm);
    }
    pool.calls.push_back(call);
    return {};
}

Verdict park_unused(Pool& pool, const Call& call, int& spawned) {
    for (std::size_t index = call.first_spawn; index < pool.instances.size(); ++index) {
        Instance& instance = pool.instances[index];
        if (instance.type != call.type || (instance.cold && instance.checkout != 0)) {
            continue;
        }
        ++spawned;
        if (instance.phase != Phase::spawned) {
            continue;
        }
        Verdict verdict = park(pool, instance, Rule::hooks_paired);
        if (verdict && pool.contract.hook_on_prewarm) {
            return verdict;
        }
    }
    return {};
}

Verdict finish_prewarm(Pool& pool, const Call& call) {
    int spawned = 0;
    Verdict verdict = park_unused(pool, call, spawned);
    // A pool may give up when a spawn fails.
    const bool gave_up = spawned > 0 && pool.instances.back().phase == Phase::destroyed;
    if ((spawned < call.spawns_due && !gave_up) || (spawned > call.spawns_due && !pool.contract.spawns_ahead)) {
        return Violation{Rule::reuse_before_spawn, "prewarm spawned " + std::to_string(spawned) + " of " +
                                                       pool[*call.type].name + ", not " +
                                                       std::to_string(call.spawns_due)};
    }
    return verdict;
}

}  // namespace poolcheck::model
