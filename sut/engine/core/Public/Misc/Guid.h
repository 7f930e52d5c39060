#pragma once

#include <compare>

#include "Templates/TypeHash.h"

struct FGuid {
    uint32 A = 0;
    uint32 B = 0;
    uint32 C = 0;
    uint32 D = 0;

    constexpr FGuid() = default;
    constexpr FGuid(uint32 InA, uint32 InB, uint32 InC, uint32 InD) : A(InA), B(InB), C(InC), D(InD) {}
    static FGuid NewGuid();

    bool IsValid() const { return (A | B | C | D) != 0; }
    void Invalidate() { *this = FGuid(); }
    FString ToString() const;
    auto operator<=>(const FGuid&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads this.
    friend uint32 GetTypeHash(const FGuid& Guid) { return Guid.A ^ Guid.B ^ Guid.C ^ Guid.D; }
};
