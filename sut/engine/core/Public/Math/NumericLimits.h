#pragma once

#include <cfloat>
#include <limits>

#include "CoreTypes.h"

template <class T>
struct TNumericLimits {
    static constexpr T Min() { return std::numeric_limits<T>::min(); }
    static constexpr T Max() { return std::numeric_limits<T>::max(); }
    static constexpr T Lowest() { return std::numeric_limits<T>::lowest(); }
};

inline constexpr uint8 MAX_uint8 = UINT8_MAX;
inline constexpr uint16 MAX_uint16 = UINT16_MAX;
inline constexpr uint32 MAX_uint32 = UINT32_MAX;
inline constexpr uint64 MAX_uint64 = UINT64_MAX;
inline constexpr int8 MAX_int8 = INT8_MAX;
inline constexpr int16 MAX_int16 = INT16_MAX;
inline constexpr int32 MAX_int32 = INT32_MAX;
inline constexpr int64 MAX_int64 = INT64_MAX;
inline constexpr int8 MIN_int8 = INT8_MIN;
inline constexpr int16 MIN_int16 = INT16_MIN;
inline constexpr int32 MIN_int32 = INT32_MIN;
inline constexpr int64 MIN_int64 = INT64_MIN;
inline constexpr float MAX_flt = FLT_MAX;
inline constexpr float MAX_FLT = FLT_MAX;
inline constexpr float MIN_flt = FLT_MIN;
inline constexpr double MAX_dbl = DBL_MAX;
