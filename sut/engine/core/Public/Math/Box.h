#pragma once

#include "Math/Vector.h"

struct FBox {
    FVector Min;
    FVector Max;
    uint8 IsValid = 0;

    FBox() = default;
    explicit FBox(EForceInit /*Empty*/) {}
    FBox(const FVector& InMin, const FVector& InMax) : Min(InMin), Max(InMax), IsValid(1) {}
    static FBox BuildAABB(const FVector& Origin, const FVector& Extent) { return {Origin - Extent, Origin + Extent}; }

    FBox& operator+=(const FVector& Point) {
        return *this = IsValid ? FBox(Min.ComponentMin(Point), Max.ComponentMax(Point)) : FBox(Point, Point);
    }
    FBox& operator+=(const FBox& Other) { return Other.IsValid ? (*this += Other.Min) += Other.Max : *this; }
    bool operator==(const FBox&) const = default;

    FVector GetCenter() const { return (Min + Max) / 2; }
    FVector GetSize() const { return Max - Min; }
    FVector GetExtent() const { return GetSize() / 2; }
    FBox ExpandBy(double Margin) const { return {Min - Margin, Max + Margin}; }
    FBox ShiftBy(const FVector& Offset) const { return {Min + Offset, Max + Offset}; }
    FVector GetClosestPointTo(const FVector& Point) const { return Point.ComponentMax(Min).ComponentMin(Max); }
    bool IsInside(const FVector& Point) const { return (Point - Min).GetMin() > 0 && (Max - Point).GetMin() > 0; }
    bool IsInsideOrOn(const FVector& Point) const { return GetClosestPointTo(Point) == Point; }
    bool Intersect(const FBox& Other) const {
        return (Other.Max - Min).GetMin() >= 0 && (Max - Other.Min).GetMin() >= 0;
    }
};
