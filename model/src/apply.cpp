// Sends each event to its transition, and holds the pool's own books against the model's.
#include "transitions.h"

namespace poolcheck::model {
namespace {

Verdict on(Pool& pool, const event::Returned& returned) {
    const Call call = pool.calls.back();
    pool.calls.pop_back();
    pool.last_rule = call.rule;
    switch (call.kind) {
        case Call::Kind::acquire:
            return finish_acquire(pool, call, returned.result);
        case Call::Kind::release:
        case Call::Kind::release_after:
            return finish_release(pool, call, returned.result);
        case Call::Kind::prewarm:
            return finish_prewarm(pool, call);
        case Call::Kind::drain:
            break;
    }
    return finish_drain(pool, call);
}

Verdict on(const Pool& pool, const event::SaysHeld& says) {
    const Instance& instance = pool[says.instance];
    if (says.held == is_held(instance)) {
        return {};
    }
    return Violation{pool.last_rule, "the pool counts an instance of " + pool[instance.type].name + " as " +
                                         (says.held ? "in use, and it is not" : "free, and it is in use")};
}

Verdict on(const Pool& pool, const event::SaysParked& says) {
    const int parked = parked_count(pool, says.type);
    if (says.count == parked) {
        return {};
    }
    return Violation{pool.last_rule, "the pool counts " + std::to_string(says.count) + " of " + pool[says.type].name +
                                         " as parked, not " + std::to_string(parked)};
}

}  // namespace

Verdict apply(Pool& pool, const Event& event) {
    return std::visit([&pool](const auto& each) { return on(pool, each); }, event);
}

}  // namespace poolcheck::model
