// The replication rules that need no knowledge of an actor's own values.
#include <string>

#include "model/replication.h"

namespace poolcheck::model {
namespace {

std::string in_words(Channel channel) {
    return channel == Channel::closed ? "closed" : channel == Channel::open ? "open" : "dormant";
}

Verdict diverges(std::string what) {
    return Violation{Rule::client_converges, std::move(what)};
}

}  // namespace

Verdict check_exact(const Replica& predicted, const Replica& observed) {
    if (predicted.has_copy != observed.has_copy) {
        return diverges(observed.has_copy ? "the client has a copy that it should not have" : "the client has no copy");
    }
    if (predicted.builds != observed.builds) {
        return Violation{Rule::copy_survives, "the client has built " + std::to_string(observed.builds) +
                                                  " copies, not " + std::to_string(predicted.builds)};
    }
    if (predicted.channel != observed.channel) {
        return diverges("the channel is " + in_words(observed.channel) + ", not " + in_words(predicted.channel));
    }
    return predicted.seen == observed.seen ? Verdict{} : diverges("the copy stands for the wrong use");
}

Verdict check_bounded(const Replica& earlier, const Replica& observed) {
    if (observed.channel == Channel::dormant && !observed.has_copy) {
        return diverges("the channel went dormant before the client had a copy");
    }
    if (observed.has_copy && !earlier.has_copy && observed.builds <= earlier.builds) {
        return diverges("a destroyed copy came back");
    }
    return {};
}

Frames healing_bound(Frames latency, Frames period) {
    // What is in flight lands and is acknowledged, a late acknowledgement taking up to a second more. Three updates
    // follow: one that reveals a loss, one that resends an opening, and one that resends what came before it.
    return 2 * latency + frames_per_second + 3 * period;
}

Verdict check_settled(const Source& source, const Replica& observed) {
    if (!source.relevant) {
        return {};
    }
    if (!observed.has_copy) {
        return diverges("the client has no copy");
    }
    return observed.seen == source.use ? Verdict{} : diverges("the copy still stands for an earlier use");
}

Verdict check_survives(const Replica& when_acknowledged, const Replica& observed) {
    if (observed.has_copy && observed.builds == when_acknowledged.builds) {
        return {};
    }
    return Violation{Rule::copy_survives, "the client lost its copy of a parked instance"};
}

Verdict check_dormancy(Moment moment, bool wants_dormancy, bool dormancy_setting) {
    if (moment == Moment::parked && dormancy_setting && !wants_dormancy) {
        return Violation{Rule::dormant_while_parked, "a parked instance is awake"};
    }
    if (moment != Moment::parked && dormancy_setting && wants_dormancy) {
        const std::string hook = moment == Moment::acquire_hook ? "acquire" : "release";
        return Violation{Rule::dormant_while_parked, "the " + hook + " hook runs on a dormant instance"};
    }
    return {};
}

Verdict check_dormancy_warnings(int warnings, int due) {
    if (warnings == due) {
        return {};
    }
    return Violation{Rule::dormant_while_parked, "the pool gave " + std::to_string(warnings) +
                                                     " warnings that dormancy is off, not " + std::to_string(due)};
}

}  // namespace poolcheck::model
