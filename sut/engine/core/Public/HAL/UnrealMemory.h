#pragma once

#include <cstdlib>
#include <cstring>

#include "CoreTypes.h"

struct FMemory {
    static void* Memcpy(void* To, const void* From, SIZE_T Size) { return std::memcpy(To, From, Size); }
    static void* Memmove(void* To, const void* From, SIZE_T Size) { return std::memmove(To, From, Size); }
    static void* Memset(void* To, uint8 Byte, SIZE_T Size) { return std::memset(To, Byte, Size); }
    static void* Memzero(void* To, SIZE_T Size) { return Memset(To, 0, Size); }
    static void Memzero(auto& Object) { Memzero(&Object, sizeof(Object)); }
    static int32 Memcmp(const void* A, const void* B, SIZE_T Size) { return std::memcmp(A, B, Size); }
    static void* Malloc(SIZE_T Size) { return std::calloc(1, Size); }
    static void Free(void* Memory) { std::free(Memory); }
};
