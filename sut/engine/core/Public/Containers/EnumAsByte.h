#pragma once

#include "CoreTypes.h"

template <class Enum>
class TEnumAsByte {
public:
    using EnumType = Enum;

    TEnumAsByte() = default;
    constexpr TEnumAsByte(Enum InValue) : Value(static_cast<uint8>(InValue)) {}
    constexpr explicit TEnumAsByte(int32 InValue) : Value(static_cast<uint8>(InValue)) {}

    constexpr operator Enum() const { return GetValue(); }
    constexpr Enum GetValue() const { return static_cast<Enum>(Value); }
    constexpr uint8 GetIntValue() const { return Value; }

    friend uint32 GetTypeHash(TEnumAsByte Byte) { return Byte.Value; }

private:
    uint8 Value = 0;
};
