// Distances and sweeps between spheres, capsules and boxes.
#pragma once

#include <optional>

#include "CollisionShape.h"
#include "CoreMinimal.h"

namespace poolcheck::engine {

/// How far short of a touch a sweep stops, so that the next one does not start inside.
inline constexpr double skin = 0.01;

struct Solid {
    FCollisionShape shape;
    FVector centre;
    FQuat rotation;
};

struct Gap {
    /// Zero or less when the solids intersect.
    double distance;
    /// From the second solid toward the first.
    FVector normal;
};

struct Impact {
    /// How far along the sweep, from 0 to 1.
    double time;
    FVector normal;
    bool started_inside;
};

Gap gap_between(const Solid& first, const Solid& second);
bool intersect(const Solid& first, const Solid& second);

/// The solid's point nearest to `point`.
FVector nearest_point(const Solid& solid, const FVector& point);

/// Where `moving` comes to touch `fixed`, a hair short of it. One that starts in touch and moves away meets nothing.
std::optional<Impact> sweep(Solid moving, const FVector& delta, const Solid& fixed);

}  // namespace poolcheck::engine
