#pragma once

#include <string>
#include <string_view>

#include "Containers/Array.h"
#include "Misc/CString.h"
#include "engine/printf.h"

namespace ESearchCase {
enum Type { CaseSensitive, IgnoreCase };
}
namespace ESearchDir {
enum Type { FromStart, FromEnd };
}

struct FStringFormatArg;

// As in Unreal, comparison, hashing and searching ignore letter case unless told otherwise.
class FString {
public:
    FString() = default;
    FString(const TCHAR* Chars) : Text(Chars ? Chars : "") {}
    FString(int32 Count, const TCHAR* Chars) : Text(Chars, Count) {}
    // Not in Unreal: the way from and to the standard library's strings.
    explicit FString(std::string Chars) : Text(std::move(Chars)) {}
    explicit FString(std::string_view Chars) : Text(Chars) {}
    const std::string& Std() const { return Text; }

    template <class... Args>
    static FString Printf(const TCHAR* Pattern, const Args&... Arguments) {
        return FString(poolcheck::engine::format_printf(Pattern, {Arguments...}));
    }
    // Fills {0}, {1} and so on.
    static FString Format(const TCHAR* Pattern, const TArray<FStringFormatArg>& Arguments);
    static FString FromInt(int32 Number);
    static FString SanitizeFloat(double Number, int32 MinFractionalDigits = 1);
    static FString Chr(TCHAR Char) { return ChrN(1, Char); }
    static FString ChrN(int32 Count, TCHAR Char);
    static FString JoinBy(const auto& Items, const TCHAR* Separator, auto ToText) {
        FString Joined;
        const TCHAR* Lead = "";
        for (const auto& Item : Items) {
            Joined.Append(std::exchange(Lead, Separator)).Append(ToText(Item));
        }
        return Joined;
    }
    static FString Join(const auto& Items, const TCHAR* Separator) {
        return JoinBy(Items, Separator, [](const FString& Item) { return Item; });
    }

    const TCHAR* operator*() const { return Text.c_str(); }
    TCHAR& operator[](int32 Index) { return Text[Checked(Index)]; }
    const TCHAR& operator[](int32 Index) const { return Text[Checked(Index)]; }
    const TCHAR* begin() const { return Text.data(); }
    const TCHAR* end() const { return Text.data() + Text.size(); }
    int32 Len() const { return static_cast<int32>(Text.size()); }
    bool IsEmpty() const { return Text.empty(); }
    bool IsValidIndex(int32 Index) const { return Index >= 0 && Index < Len(); }
    bool IsNumeric() const;
    bool ToBool() const { return FCString::ToBool(**this); }

    void Empty(int32 /*Slack*/ = 0) { Text.clear(); }
    void Reset(int32 /*Slack*/ = 0) { Text.clear(); }
    void Reserve(int32 Count) { Text.reserve(Count); }
    FString& Append(const FString& Tail);
    FString& AppendChar(TCHAR Char);
    void AppendInt(int32 Number) { Append(FromInt(Number)); }
    FString& Appendf(const TCHAR* Pattern, const auto&... Arguments) { return Append(Printf(Pattern, Arguments...)); }
    void InsertAt(int32 Index, const FString& Inserted);
    void RemoveAt(int32 Index, int32 Count = 1, FAllowShrinking Shrinking = {});
    bool RemoveFromStart(const FString& Prefix, ESearchCase::Type Case = ESearchCase::IgnoreCase);
    bool RemoveFromEnd(const FString& Suffix, ESearchCase::Type Case = ESearchCase::IgnoreCase);
    FString& operator+=(const FString& Tail) { return Append(Tail); }
    FString& operator+=(TCHAR Char) { return AppendChar(Char); }
    // Joins paths with one slash.
    FString& operator/=(const FString& Tail);
    friend FString operator+(FString Head, const FString& Tail) { return std::move(Head += Tail); }
    friend FString operator+(FString Head, TCHAR Char) { return std::move(Head += Char); }
    friend FString operator/(FString Head, const FString& Tail) { return std::move(Head /= Tail); }

    int32 Compare(const FString& Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const;
    bool Equals(const FString& Other, ESearchCase::Type Case = ESearchCase::CaseSensitive) const {
        return Compare(Other, Case) == 0;
    }
    bool operator==(const FString& Other) const { return Equals(Other, ESearchCase::IgnoreCase); }
    bool operator==(const TCHAR* Other) const { return *this == FString(Other); }
    auto operator<=>(const FString& Other) const { return Compare(Other, ESearchCase::IgnoreCase) <=> 0; }

    int32 Find(const FString& Wanted, ESearchCase::Type Case = ESearchCase::IgnoreCase,
               ESearchDir::Type Direction = ESearchDir::FromStart, int32 Start = INDEX_NONE) const;
    bool Contains(const FString& Wanted, ESearchCase::Type Case = ESearchCase::IgnoreCase,
                  ESearchDir::Type Direction = ESearchDir::FromStart) const {
        return Find(Wanted, Case, Direction) != INDEX_NONE;
    }
    bool FindChar(TCHAR Char, int32& Index) const;
    bool FindLastChar(TCHAR Char, int32& Index) const;
    bool StartsWith(const FString& Prefix, ESearchCase::Type Case = ESearchCase::IgnoreCase) const;
    bool EndsWith(const FString& Suffix, ESearchCase::Type Case = ESearchCase::IgnoreCase) const;

    // Counts and positions are clamped to the string.
    FString Mid(int32 Start, int32 Count = INT32_MAX) const;
    FString Left(int32 Count) const { return Mid(0, Count); }
    FString Right(int32 Count) const { return Mid(Len() - Count); }
    FString LeftChop(int32 Count) const { return Left(Len() - Count); }
    FString RightChop(int32 Count) const { return Mid(Count); }
    void LeftInline(int32 Count) { *this = Left(Count); }
    void LeftChopInline(int32 Count) { *this = LeftChop(Count); }
    void RightChopInline(int32 Count) { *this = RightChop(Count); }
    FString LeftPad(int32 Width) const { return ChrN(Width - Len(), ' ') + *this; }
    FString RightPad(int32 Width) const { return *this + ChrN(Width - Len(), ' '); }
    FString ToUpper() const;
    FString ToLower() const;
    void ToUpperInline() { *this = ToUpper(); }
    void ToLowerInline() { *this = ToLower(); }
    FString TrimStart() const;
    FString TrimEnd() const;
    FString TrimStartAndEnd() const { return TrimStart().TrimEnd(); }
    void TrimStartAndEndInline() { *this = TrimStartAndEnd(); }
    FString Replace(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case = ESearchCase::IgnoreCase) const;
    int32 ReplaceInline(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case = ESearchCase::IgnoreCase);
    bool Split(const FString& Separator, FString* OutLeft, FString* OutRight,
               ESearchCase::Type Case = ESearchCase::IgnoreCase,
               ESearchDir::Type Direction = ESearchDir::FromStart) const;
    int32 ParseIntoArray(TArray<FString>& OutParts, const TCHAR* Separator, bool bCullEmpty = true) const;

private:
    int32 Checked(int32 Index) const;

    std::string Text;
};

uint32 GetTypeHash(const FString& String);

inline FString LexToString(const FString& String) {
    return String;
}

template <class T>
requires std::is_arithmetic_v<T> FString LexToString(T Value) {
    if constexpr (std::is_same_v<T, bool>) {
        return Value ? "true" : "false";
    } else {
        return FString(std::to_string(Value));
    }
}

struct FStringFormatArg {
    FStringFormatArg(const auto& Value) : Text(LexToString(Value)) {}

    FString Text;
};

using FStringFormatOrderedArguments = TArray<FStringFormatArg>;

// There is one character type, so a conversion is a copy.
struct FStringConversion {
    const TCHAR* Get() const { return *Text; }
    int32 Length() const { return Text.Len(); }

    FString Text;
};

template <class To>
FStringConversion StringCast(const TCHAR* Text) {
    return {Text};
}
