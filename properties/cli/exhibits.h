#pragma once

#include <vector>

#include "cli/main.h"
#include "report/report.h"

namespace poolcheck {

// Adds an exhibit for each finding, and runs every exhibit once more for its timeline.
void record_exhibits(Report& report, const std::vector<Subject>& subjects, const Suite& suite);

}  // namespace poolcheck
