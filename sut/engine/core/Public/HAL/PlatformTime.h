// Game code that asks for the real time gets the virtual clock's, which stands still during a frame.
#pragma once

#include "CoreGlobals.h"

struct FApp {
    static double GetDeltaTime() { return 1.0 / 60; }
    static double GetCurrentTime();
    static bool IsGame() { return true; }
};

struct FPlatformTime {
    // It starts far from zero, as Unreal's does: code that takes zero for "long ago" is then right.
    static double Seconds() { return 100000 + static_cast<double>(GFrameCounter) * FApp::GetDeltaTime(); }
    static double GetSecondsPerCycle64() { return 1e-6; }
    static uint64 Cycles64() { return static_cast<uint64>(Seconds() / GetSecondsPerCycle64()); }
    static uint32 Cycles() { return static_cast<uint32>(Cycles64()); }
    static double ToSeconds64(uint64 Count) { return static_cast<double>(Count) * GetSecondsPerCycle64(); }
    static double ToMilliseconds64(uint64 Count) { return 1000 * ToSeconds64(Count); }
    static float ToMilliseconds(uint32 Count) { return static_cast<float>(ToMilliseconds64(Count)); }
};

inline double FApp::GetCurrentTime() {
    return FPlatformTime::Seconds();
}
