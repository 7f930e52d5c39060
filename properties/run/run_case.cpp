#include "run/run_case.h"

#include "check/culprit.h"
#include "run/play.h"

namespace poolcheck {

CaseResult run_case(const ScenarioInfo& scenario, const Trace& trace, const RunOptions& options) {
    const Plan& plan = plan_of(scenario);
    Played played = play(plan, trace, options, make_checks(plan, trace.setup));
    if (options.explain && played.failed_use != 0) {
        for (Finding& finding : played.result.findings) {
            if (finding.severity == Severity::error) {
                if (finding.culprit.member.empty()) {
                    name_culprit(finding, played.failed_use, plan, trace, options);
                }
                break;
            }
        }
    }
    return std::move(played.result);
}

}  // namespace poolcheck
