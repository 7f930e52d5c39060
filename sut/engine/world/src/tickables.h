// The FTickableGameObjects of the process.
#pragma once

class UWorld;

namespace poolcheck::engine {

bool has_tickables(const UWorld& world);
void run_tickables(const UWorld& world);

}  // namespace poolcheck::engine
