#pragma once

#include "Math/UnrealMathUtility.h"

// Includes both ends. A new one is empty.
template <class T>
struct TInterval {
    T Min = TNumericLimits<T>::Max();
    T Max = TNumericLimits<T>::Lowest();

    TInterval() = default;
    TInterval(T InMin, T InMax) : Min(InMin), Max(InMax) {}

    bool IsValid() const { return Min <= Max; }
    T Size() const { return Max - Min; }
    bool Contains(T Value) const { return Value >= Min && Value <= Max; }
    T Clamp(T Value) const { return FMath::Clamp(Value, Min, Max); }
    T Interpolate(float Alpha) const { return IsValid() ? FMath::Lerp(Min, Max, Alpha) : T(); }
    bool operator==(const TInterval&) const = default;
};

using FFloatInterval = TInterval<float>;
using FInt32Interval = TInterval<int32>;
