// The generator of cases.
#pragma once

#include <rapidcheck/Gen.h>

#include "space/space.h"
#include "trace/trace.h"

namespace poolcheck {

// Traces of up to about `size` steps, which shrink as shrink/shrink.h says. The space must outlive the generator.
rc::Gen<Trace> traces(const Space& space);

}  // namespace poolcheck
