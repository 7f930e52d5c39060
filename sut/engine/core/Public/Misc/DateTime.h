// Moments and spans, in ticks of 100 ns. There is no calendar.
#pragma once

#include <compare>

#include "HAL/PlatformTime.h"
#include "Math/UnrealMathUtility.h"

struct FTimespan {
    FTimespan() = default;
    FTimespan(int64 InTicks) : Ticks(InTicks) {}
    FTimespan(int32 Hours, int32 Minutes, int32 Seconds)
        : FTimespan(FromSeconds(Hours * 3600.0 + Minutes * 60.0 + Seconds)) {}
    static FTimespan Zero() { return {}; }
    static FTimespan FromSeconds(double Seconds) { return FMath::RoundToInt64(Seconds * 1e7); }
    static FTimespan FromMilliseconds(double Milliseconds) { return FromSeconds(Milliseconds / 1000); }
    static FTimespan FromMinutes(double Minutes) { return FromSeconds(Minutes * 60); }

    int64 GetTicks() const { return Ticks; }
    double GetTotalSeconds() const { return static_cast<double>(Ticks) / 1e7; }
    double GetTotalMilliseconds() const { return GetTotalSeconds() * 1000; }
    double GetTotalMinutes() const { return GetTotalSeconds() / 60; }
    FTimespan operator+(FTimespan Other) const { return Ticks + Other.Ticks; }
    FTimespan operator-(FTimespan Other) const { return Ticks - Other.Ticks; }
    FTimespan& operator+=(FTimespan Other) { return *this = *this + Other; }
    auto operator<=>(const FTimespan&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads this.

    int64 Ticks = 0;
};

struct FDateTime {
    FDateTime() = default;
    FDateTime(int64 InTicks) : Ticks(InTicks) {}
    static FDateTime MinValue() { return {}; }
    static FDateTime FromUnixTimestamp(int64 Seconds) { return UnixEpoch + Seconds * 10000000; }
    static FDateTime UtcNow() { return FDateTime(UnixEpoch) + FTimespan::FromSeconds(FPlatformTime::Seconds()); }
    static FDateTime Now() { return UtcNow(); }

    int64 GetTicks() const { return Ticks; }
    int64 ToUnixTimestamp() const { return (Ticks - UnixEpoch) / 10000000; }
    FDateTime operator+(FTimespan Span) const { return Ticks + Span.Ticks; }
    FDateTime operator-(FTimespan Span) const { return Ticks - Span.Ticks; }
    FTimespan operator-(FDateTime Other) const { return Ticks - Other.Ticks; }
    auto operator<=>(const FDateTime&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads this.

    int64 Ticks = 0;  // Since the start of the year 1.

private:
    static constexpr int64 UnixEpoch = 719162LL * 86400 * 10000000;
};
