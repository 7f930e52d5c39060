#include "../src/geometry.h"
#include "world_fixture.h"

namespace poolcheck::engine {
namespace {

const FQuat unturned = FRotator(0, 0, 0).Quaternion();

TEST(Geometry, MeasuresBetweenTurnedBoxesAndCrossedCapsules) {
    const FCollisionShape cube = FCollisionShape::MakeBox({10, 10, 10});
    const Solid diamond{cube, {50, 0, 0}, FRotator(0, 45, 0).Quaternion()};
    EXPECT_NEAR(gap_between(diamond, {cube, {0, 0, 0}, unturned}).distance, 40 - 10 * std::sqrt(2.0), 1e-6);

    const FCollisionShape rod = FCollisionShape::MakeCapsule(5, 100);
    const Solid lying{rod, {30, 30, 20}, FRotator(90, 0, 0).Quaternion()};
    EXPECT_NEAR(gap_between(lying, {rod, {0, 0, 0}, unturned}).distance, 20, 1e-6);
}

// Projecting back and forth is slow, but it converges to the same distance by other means.
TEST(Geometry, AgreesWithAlternatingProjectionsOnRandomPairs) {
    FRandomStream random(1);
    const auto random_solid = [&] {
        const auto between = [&](float low, float high) { return double{random.FRandRange(low, high)}; };
        const FVector half{between(1, 30), between(1, 30), between(1, 30)};
        return Solid{{random.FRand() < 0.3F ? FVector(0, 0, half.Z) : half, 0},
                     FVector{between(-40, 40), between(-40, 40), between(-40, 40)},
                     FRotator{between(-90, 90), between(-180, 180), between(-180, 180)}.Quaternion()};
    };
    int intersecting = 0;
    for (int pair = 0; pair < 100; ++pair) {
        const Solid first = random_solid();
        const Solid second = random_solid();
        FVector point = first.centre;
        for (int step = 0; step < 2000; ++step) {
            point = nearest_point(first, nearest_point(second, point));
        }
        EXPECT_NEAR(gap_between(first, second).distance, FVector::Dist(point, nearest_point(second, point)), 0.05)
            << pair;
        intersecting += intersect(first, second) ? 1 : 0;
    }
    EXPECT_GT(intersecting, 5);
}

TEST(Geometry, ASweepDoesNotTunnelAndCanSlideOrLeave) {
    const Solid sheet{FCollisionShape::MakeBox({0.1, 100, 100}), {500, 0, 0}, unturned};
    Solid box{FCollisionShape::MakeBox({10, 10, 10}), {0, 0, 0}, unturned};
    const Impact impact = sweep(box, {10'000, 0, 0}, sheet).value();
    box.centre.X = impact.time * 10'000;
    EXPECT_NEAR(box.centre.X, 489.9, 0.05);
    EXPECT_FALSE(sweep(box, {0, 50, 0}, sheet));
    EXPECT_FALSE(sweep(box, {-1, 0, 0}, sheet));
    EXPECT_EQ(sweep(box, {1, 0, 0}, sheet).value().time, 0);
}

}  // namespace
}  // namespace poolcheck::engine
