// The death of a worker, told as a finding.
#pragma once

#include <string>
#include <vector>

#include "process/child.h"
#include "run/finding.h"

namespace poolcheck {

// `last_words` is what failed, if the worker knew.
Finding crash_finding(const Termination& ending, const std::string& last_words);

// Notes the methods of Unreal classes among these functions, which are given innermost first.
void add_stack(Finding& crash, const std::vector<std::string>& functions);

// A hang or runaway allocation. Each takes long to show, unlike other crashes.
bool is_runaway(const Finding& finding);

}  // namespace poolcheck
