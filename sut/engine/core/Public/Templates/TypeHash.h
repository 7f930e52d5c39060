// Hashes only pick buckets: no container iterates in their order.
#pragma once

#include <bit>
#include <type_traits>

#include "CoreTypes.h"

constexpr uint32 HashCombine(uint32 A, uint32 B) {
    return A ^ (B + 0x9e3779b9U + (A << 6) + (A >> 2));
}

constexpr uint32 HashCombineFast(uint32 A, uint32 B) {
    return HashCombine(A, B);
}

template <class T>
requires std::is_integral_v<T> || std::is_enum_v<T>
constexpr uint32 GetTypeHash(T Value) {
    const auto Bits = static_cast<uint64>(Value);
    return static_cast<uint32>(Bits) + static_cast<uint32>(Bits >> 32) * 23;
}

template <class T>
requires std::is_floating_point_v<T>
constexpr uint32 GetTypeHash(T Value) {
    // Adding zero turns -0 into +0, which compares equal to it.
    return GetTypeHash(std::bit_cast<uint64>(static_cast<double>(Value) + 0.0));
}

inline uint32 PointerHash(const void* Pointer, uint32 Seed = 0) {
    return HashCombine(Seed, GetTypeHash(reinterpret_cast<UPTRINT>(Pointer) >> 3));
}

template <class T>
uint32 GetTypeHash(T* Pointer) {
    return PointerHash(Pointer);
}
