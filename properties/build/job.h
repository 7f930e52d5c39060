// One run of the compiler, skipped if nothing that it read last time has changed.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "process/program.h"

namespace poolcheck {

struct Job {
    Program command;
    std::string output;
    // Beside those that the command lists in OUTPUT.d, in Make's syntax.
    std::vector<std::string> inputs = {};
};

struct JobResults {
    int ran = 0;
    int failed = 0;
    std::string errors;  // What the failed ones printed, in the jobs' order.
};

// Told the output of each job that has to run, and how far down the list it is. One call at a time, from any thread.
using JobListener = std::function<void(const std::string& output, double fraction)>;

// Runs the jobs that are out of date, `at_once` at a time or with 0 on every core. Throws std::system_error if the
// compiler cannot be started.
JobResults run_jobs(const std::vector<Job>& jobs, const JobListener& on_start = {}, int at_once = 0);

// The prerequisites of a rule that a compiler wrote.
std::vector<std::string> parse_depfile(std::string_view text);

}  // namespace poolcheck
