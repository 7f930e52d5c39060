// Starts the modules that IMPLEMENT_MODULE registered.
#pragma once

namespace poolcheck::engine {

// Calls StartupModule on each module not yet started, by name, since link order is no order to rely on.
void start_modules();

}  // namespace poolcheck::engine
