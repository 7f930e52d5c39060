#pragma once

#include "CoreTypes.h"

#define POOLCHECK_FLAG_OPERATOR(Enum, Op)                                                  \
    inline constexpr Enum operator Op(Enum Left, Enum Right) {                             \
        return static_cast<Enum>(static_cast<uint64>(Left) Op static_cast<uint64>(Right)); \
    }                                                                                      \
    inline constexpr Enum& operator Op##=(Enum& Left, Enum Right) {                        \
        return Left = Left Op Right;                                                       \
    }

#define ENUM_CLASS_FLAGS(Enum)                                 \
    POOLCHECK_FLAG_OPERATOR(Enum, |)                           \
    POOLCHECK_FLAG_OPERATOR(Enum, &)                           \
    POOLCHECK_FLAG_OPERATOR(Enum, ^)                           \
    inline constexpr bool operator!(Enum Flags) {              \
        return static_cast<uint64>(Flags) == 0;                \
    }                                                          \
    inline constexpr Enum operator~(Enum Flags) {              \
        return static_cast<Enum>(~static_cast<uint64>(Flags)); \
    }

template <class Enum>
constexpr bool EnumHasAnyFlags(Enum Flags, Enum Wanted) {
    return (static_cast<uint64>(Flags) & static_cast<uint64>(Wanted)) != 0;
}

template <class Enum>
constexpr bool EnumHasAllFlags(Enum Flags, Enum Wanted) {
    return (static_cast<uint64>(Flags) & static_cast<uint64>(Wanted)) == static_cast<uint64>(Wanted);
}

template <class Enum>
constexpr void EnumAddFlags(Enum& Flags, Enum Added) {
    Flags = static_cast<Enum>(static_cast<uint64>(Flags) | static_cast<uint64>(Added));
}

template <class Enum>
constexpr void EnumRemoveFlags(Enum& Flags, Enum Removed) {
    Flags = static_cast<Enum>(static_cast<uint64>(Flags) & ~static_cast<uint64>(Removed));
}
