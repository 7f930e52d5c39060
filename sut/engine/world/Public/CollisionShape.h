#pragma once

#include "CoreMinimal.h"

/// A line, sphere, capsule or box. Each is a box of half-size `Core`, which may be flat or a point, grown by `Radius`.
struct FCollisionShape {
    static FCollisionShape MakeSphere(float InRadius) { return {FVector::ZeroVector, InRadius}; }
    static FCollisionShape MakeBox(const FVector& HalfExtent) { return {HalfExtent, 0}; }
    static FCollisionShape MakeCapsule(float InRadius, float HalfHeight) {
        return {FVector(0, 0, FMath::Max(HalfHeight - InRadius, 0.F)), InRadius};
    }

    void SetSphere(float InRadius) { *this = MakeSphere(InRadius); }
    void SetBox(const FVector& HalfExtent) { *this = MakeBox(HalfExtent); }
    void SetCapsule(float InRadius, float HalfHeight) { *this = MakeCapsule(InRadius, HalfHeight); }

    FVector GetExtent() const { return Core + FVector(Radius, Radius, Radius); }

    FVector Core = FVector::ZeroVector;
    double Radius = 0;
};
