// Allocators are accepted and ignored: they change where elements live, not what a container does.
#pragma once

#include "CoreTypes.h"

struct FDefaultAllocator {};
struct FDefaultSetAllocator {};
template <uint32 Count, class Secondary = FDefaultAllocator>
struct TInlineAllocator {};
template <uint32 Count>
struct TFixedAllocator {};
template <uint32 Count>
struct TInlineSetAllocator {};

enum class EAllowShrinking : uint8 { No, Yes, Default = Yes };

// Takes UE4's bool and UE5's enumeration alike. Removal never shrinks here.
struct FAllowShrinking {
    FAllowShrinking() = default;
    FAllowShrinking(bool /*bAllow*/) {}
    FAllowShrinking(EAllowShrinking /*Allow*/) {}
};
