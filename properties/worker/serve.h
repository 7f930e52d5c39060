// The main loop of a worker process.
#pragma once

#include <functional>

#include "worker/protocol.h"

namespace poolcheck {

using CaseRunner = std::function<CaseResult(const ScenarioInfo&, const Trace&, const RunOptions&)>;

// Answers the parent until it goes away, and gives the exit status. `describe` is called once.
int serve(const std::function<protocol::Suite()>& describe, const CaseRunner& run);

}  // namespace poolcheck
