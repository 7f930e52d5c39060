#pragma once

#include "CoreTypes.h"

struct FCString {
    static int32 Strlen(const TCHAR* Text);
    static int32 Strcmp(const TCHAR* A, const TCHAR* B);
    static int32 Stricmp(const TCHAR* A, const TCHAR* B);
    static int32 Atoi(const TCHAR* Text);
    static int64 Atoi64(const TCHAR* Text);
    static float Atof(const TCHAR* Text);
    static double Atod(const TCHAR* Text);
    // True for "true", "yes", "on" and any number but zero.
    static bool ToBool(const TCHAR* Text);
};

// ASCII only, whatever the locale.
struct FChar {
    static constexpr bool IsDigit(TCHAR C) { return C >= '0' && C <= '9'; }
    static constexpr bool IsUpper(TCHAR C) { return C >= 'A' && C <= 'Z'; }
    static constexpr bool IsLower(TCHAR C) { return C >= 'a' && C <= 'z'; }
    static constexpr bool IsAlpha(TCHAR C) { return IsUpper(C) || IsLower(C); }
    static constexpr bool IsAlnum(TCHAR C) { return IsAlpha(C) || IsDigit(C); }
    static constexpr bool IsWhitespace(TCHAR C) { return C == ' ' || (C >= '\t' && C <= '\r'); }
    static constexpr TCHAR ToUpper(TCHAR C) { return static_cast<TCHAR>(IsLower(C) ? C - 'a' + 'A' : C); }
    static constexpr TCHAR ToLower(TCHAR C) { return static_cast<TCHAR>(IsUpper(C) ? C - 'A' + 'a' : C); }
};
