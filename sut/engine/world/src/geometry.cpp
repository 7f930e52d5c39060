// Every shape is a box, possibly flat or a point, grown by a radius. So one algorithm, GJK on the boxes, serves all.
#include "geometry.h"

#include <algorithm>
#include <array>

namespace poolcheck::engine {
namespace {

constexpr double negligible = 1e-9;
constexpr int max_refinements = 32;

FVector nearest_in_core(const Solid& solid, const FVector& point) {
    const FVector& half = solid.shape.Core;
    if (half.IsZero()) {
        return solid.centre;
    }
    const FVector local = solid.rotation.UnrotateVector(point - solid.centre);
    return solid.centre +
           solid.rotation.RotateVector({std::clamp(local.X, -half.X, half.X), std::clamp(local.Y, -half.Y, half.Y),
                                        std::clamp(local.Z, -half.Z, half.Z)});
}

FVector furthest_in_core(const Solid& solid, const FVector& direction) {
    const FVector& half = solid.shape.Core;
    const FVector local = solid.rotation.UnrotateVector(direction);
    return solid.centre + solid.rotation.RotateVector({std::copysign(half.X, local.X), std::copysign(half.Y, local.Y),
                                                       std::copysign(half.Z, local.Z)});
}

struct Simplex {
    std::array<FVector, 4> points;
    std::size_t size = 0;

    void add(const FVector& point) { points.at(size++) = point; }
};

// The origin's projection on the simplex's point, line, plane or space, if it falls inside the simplex.
std::optional<FVector> project_origin(const Simplex& simplex) {
    const FVector& base = simplex.points[0];
    // Missing edges are completed at right angles, so that one 3 by 3 system serves every size.
    std::array<FVector, 3> edges{};
    for (std::size_t index = 1; index < simplex.size; ++index) {
        edges.at(index - 1) = simplex.points.at(index) - base;
    }
    if (simplex.size == 1) {
        return base;
    }
    if (simplex.size == 2) {
        edges[1] = edges[0] ^ (std::abs(edges[0].X) < std::abs(edges[0].Z) ? FVector(1, 0, 0) : FVector(0, 0, 1));
    }
    if (simplex.size <= 3) {
        edges[2] = edges[0] ^ edges[1];
    }
    const double volume = edges[0] | (edges[1] ^ edges[2]);
    if (std::abs(volume) <= negligible * edges[0].Size() * edges[1].Size() * edges[2].Size()) {
        return std::nullopt;
    }
    FVector projection = base;
    double total = 0;
    for (std::size_t index = 0; index + 1 < simplex.size; ++index) {
        const double weight = -(base | (edges.at((index + 1) % 3) ^ edges.at((index + 2) % 3))) / volume;
        if (weight < 0) {
            return std::nullopt;
        }
        projection += edges.at(index) * weight;
        total += weight;
    }
    return total <= 1 ? std::optional(projection) : std::nullopt;
}

// Shrinks the simplex to its face nearest the origin, and returns the nearest point.
FVector reduce(Simplex& simplex) {
    Simplex best_face;
    FVector best;
    for (unsigned members = 1; members < 1U << simplex.size; ++members) {
        Simplex face;
        for (std::size_t index = 0; index < simplex.size; ++index) {
            if ((members >> index & 1U) != 0) {
                face.add(simplex.points.at(index));
            }
        }
        const std::optional<FVector> point = project_origin(face);
        if (point && (best_face.size == 0 || point->SizeSquared() < best.SizeSquared())) {
            best_face = face;
            best = *point;
        }
    }
    simplex = best_face;
    return best;
}

// The shortest vector from the second core to the first; zero if they intersect.
FVector core_separation(const Solid& first, const Solid& second) {
    if (first.shape.Core.IsZero()) {
        return first.centre - nearest_in_core(second, first.centre);
    }
    if (second.shape.Core.IsZero()) {
        return nearest_in_core(first, second.centre) - second.centre;
    }
    Simplex simplex;
    FVector nearest = first.centre - second.centre;
    simplex.add(nearest);
    for (int step = 0; step < max_refinements && simplex.size < 4 && nearest.SizeSquared() > negligible; ++step) {
        const FVector support = furthest_in_core(first, -nearest) - furthest_in_core(second, nearest);
        if (nearest.SizeSquared() - (nearest | support) <= negligible * nearest.SizeSquared()) {
            break;
        }
        simplex.add(support);
        nearest = reduce(simplex);
    }
    return simplex.size == 4 ? FVector::ZeroVector : nearest;
}

}  // namespace

Gap gap_between(const Solid& first, const Solid& second) {
    const FVector separation = core_separation(first, second);
    const double radii = first.shape.Radius + second.shape.Radius;
    if (separation.SizeSquared() <= negligible) {
        return {-radii, (first.centre - second.centre).GetSafeNormal()};
    }
    const double length = separation.Size();
    return {length - radii, separation / length};
}

bool intersect(const Solid& first, const Solid& second) {
    return gap_between(first, second).distance <= 0;
}

FVector nearest_point(const Solid& solid, const FVector& point) {
    const FVector in_core = nearest_in_core(solid, point);
    return in_core + (point - in_core).GetClampedToMaxSize(solid.shape.Radius);
}

// The gap is convex along the path, so stepping by its slope never passes the first touch.
std::optional<Impact> sweep(Solid moving, const FVector& delta, const Solid& fixed) {
    const FVector start = moving.centre;
    double time = 0;
    for (int step = 0; step < max_refinements && time <= 1; ++step) {
        moving.centre = start + delta * time;
        const Gap gap = gap_between(moving, fixed);
        const double closing = -(delta | gap.normal);
        if (closing <= negligible) {
            return std::nullopt;
        }
        if (gap.distance <= 2 * skin) {
            return Impact{time, gap.normal, gap.distance <= 0};
        }
        time += (gap.distance - skin) / closing;
    }
    return std::nullopt;
}

}  // namespace poolcheck::engine
