// Builds a user's game code into a worker program.
#pragma once

#include <string>
#include <vector>

#include "build/job.h"
#include "build/kit.h"
#include "build/sources.h"

namespace poolcheck {

struct GameProgram {
    std::string path;
    int compiled = 0;  // Translation units; 0 if all were up to date.
    // Includes that are found nowhere. Nothing was needed from them, so they were taken as empty.
    std::vector<std::string> empty_includes = {};
};

// `sources` must be resolved. Throws BadInput with the list of what is missing if the code does not build.
// `jobs` compilers run at a time, or with 0 one for each core.
GameProgram build_game_program(const Kit& kit, const Sources& sources, int jobs, const JobListener& on_start);

}  // namespace poolcheck
