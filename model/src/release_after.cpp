// release-after
#include <cmath>

#include "transitions.h"

namespace poolcheck::model {
namespace {

Verdict none_due_by(const Pool& pool, Frames frame) {
    for (const Instance& instance : pool.instances) {
        if (instance.release_at && *instance.release_at <= frame) {
            return Violation{Rule::release_after, "the timed release of " + pool[instance.type].name +
                                                      " did not come in the first frame past its deadline"};
        }
    }
    return {};
}

}  // namespace

Verdict on(Pool& pool, const event::ReleaseAfter& release) {
    if (release.seconds <= 0) {
        Verdict verdict = on(pool, event::Release{release.instance, release.type});
        if (pool.calls.back().rule != Rule::server_only) {
            pool.calls.back().rule = Rule::release_after;
        }
        return verdict;
    }
    Call call{.kind = Call::Kind::release_after, .rule = Rule::release_after};
    call.refused = std::isnan(release.seconds) || !release.instance || !is_held(pool[*release.instance]);
    if (release.type && is_server_only(pool, *release.type)) {
        call.rule = Rule::server_only;
    }
    if (!call.refused) {
        // A second call replaces the first.
        pool[*release.instance].release_at = first_frame_past(pool.now, release.seconds);
    }
    pool.calls.push_back(call);
    return {};
}

Verdict on(Pool& pool, const event::FrameBegan& frame) {
    pool.now = frame.now;
    return none_due_by(pool, pool.now - 1);
}

Verdict on(Pool& pool, const event::Settled& /*settled*/) {
    return none_due_by(pool, pool.now);
}

}  // namespace poolcheck::model
