// The entry of the worker that `check` builds: the user's scenarios, and one for each actor class that has none.
#include "run/scenario_info.h"
#include "search/subject.h"

int main() {
    return poolcheck::serve_linked_scenarios([] { poolcheck::add_scenarios_for_classes({}); });
}
