// The source of FMath::Rand and FGuid::NewGuid. Each (seed, machine, acting tag) has a stream of its own, so a use
// draws the same numbers whichever instance serves it. An actor being born draws from a stream of the seed alone.
#pragma once

#include <cstdint>

namespace poolcheck::engine {

// Rewinds every stream.
void reset_random(std::uint64_t seed);

std::uint64_t draw_random();

}  // namespace poolcheck::engine
