#pragma once

#include "Templates/TypeHash.h"

struct FIntPoint {
    int32 X = 0;
    int32 Y = 0;

    static const FIntPoint ZeroValue;

    constexpr FIntPoint() = default;
    constexpr FIntPoint(int32 InX, int32 InY) : X(InX), Y(InY) {}

    FIntPoint operator+(const FIntPoint& P) const { return {X + P.X, Y + P.Y}; }
    FIntPoint operator-(const FIntPoint& P) const { return {X - P.X, Y - P.Y}; }
    FIntPoint operator*(int32 Scale) const { return {X * Scale, Y * Scale}; }
    bool operator==(const FIntPoint&) const = default;
    friend uint32 GetTypeHash(const FIntPoint& P) { return HashCombine(P.X, P.Y); }
};

struct FIntVector {
    int32 X = 0;
    int32 Y = 0;
    int32 Z = 0;

    static const FIntVector ZeroValue;

    constexpr FIntVector() = default;
    constexpr FIntVector(int32 InX, int32 InY, int32 InZ) : X(InX), Y(InY), Z(InZ) {}

    FIntVector operator+(const FIntVector& V) const { return {X + V.X, Y + V.Y, Z + V.Z}; }
    FIntVector operator-(const FIntVector& V) const { return {X - V.X, Y - V.Y, Z - V.Z}; }
    FIntVector operator*(int32 Scale) const { return {X * Scale, Y * Scale, Z * Scale}; }
    bool operator==(const FIntVector&) const = default;
    friend uint32 GetTypeHash(const FIntVector& V) { return HashCombine(HashCombine(V.X, V.Y), V.Z); }
};

inline constexpr FIntPoint FIntPoint::ZeroValue{};
inline constexpr FIntVector FIntVector::ZeroValue{};
