#pragma once

/// Reads the virtual clock, so that code which times itself runs alike every time.
struct FPlatformTime {
    static double Seconds();
};
