// The list of checks.
#include "check/check.h"

namespace poolcheck {

Checks make_checks(const Plan& /*plan*/, const Setup& /*setup*/) {
    Checks checks;
    checks.push_back(check_defaults_unchanged());
    checks.push_back(check_pool_conduct());
    checks.push_back(check_bindings_stable());
    checks.push_back(check_active_on_acquire());
    checks.push_back(check_parked_inert());
    checks.push_back(check_one_ending());
    checks.push_back(check_conditions());
    checks.push_back(check_same_as_fresh());
    return checks;
}

void add_goals_of_checks(ScenarioInfo& /*scenario*/) {}

}  // namespace poolcheck
