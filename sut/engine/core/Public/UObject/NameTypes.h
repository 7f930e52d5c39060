#pragma once

#include <string_view>

#include "Containers/UnrealString.h"

enum EName { NAME_None };
enum EFindName { FNAME_Find, FNAME_Add };

namespace poolcheck::engine {

// Entries last as long as the process.
struct NameEntry {
    std::string_view text;
    const NameEntry* folded;  // The same for all spellings that differ only in letter case.
    std::uint32_t hash;
};

}  // namespace poolcheck::engine

// An interned string and a number, compared in O(1) and without regard to letter case. All-zero memory is NAME_None.
class FName {
public:
    constexpr FName() = default;
    constexpr FName(EName /*None*/) {}
    FName(const TCHAR* Text, EFindName /*Find*/ = FNAME_Add) : FName(std::string_view(Text ? Text : "")) {}
    explicit FName(const FString& Text) : FName(std::string_view(Text.Std())) {}
    explicit FName(std::string_view Text);
    // As in Unreal, the number is one more than the suffix that is shown: 0 is none and 1 is "_0".
    FName(FName Base, int32 InNumber) : Entry(Base.Entry), Number(InNumber) {}
    FName(const TCHAR* Base, int32 InNumber) : FName(FName(Base), InNumber) {}

    bool IsNone() const { return Entry == nullptr && Number == 0; }
    bool IsValid() const { return true; }
    int32 GetNumber() const { return Number; }
    void SetNumber(int32 InNumber) { Number = InNumber; }
    FString ToString() const;
    void ToString(FString& Out) const { Out = ToString(); }
    void AppendString(FString& Out) const { Out += ToString(); }
    FString GetPlainNameString() const { return FName(*this, 0).ToString(); }
    int32 GetStringLength() const { return ToString().Len(); }
    // Not in Unreal: the whole name, as text that lasts as long as the process.
    std::string_view View() const;

    bool operator==(FName Other) const { return Folded() == Other.Folded() && Number == Other.Number; }
    bool IsEqual(FName Other) const { return *this == Other; }
    int32 Compare(FName Other) const;
    bool LexicalLess(FName Other) const { return Compare(Other) < 0; }
    // Unreal goes by the order of interning here, which would make one case depend on those before it.
    bool FastLess(FName Other) const { return LexicalLess(Other); }

    friend uint32 GetTypeHash(FName Name) { return (Name.Entry ? Name.Entry->hash : 0) + Name.Number; }

private:
    const poolcheck::engine::NameEntry* Folded() const { return Entry ? Entry->folded : nullptr; }

    const poolcheck::engine::NameEntry* Entry = nullptr;
    int32 Number = 0;
};

struct FNameLexicalLess {
    bool operator()(FName A, FName B) const { return A.LexicalLess(B); }
};
using FNameFastLess = FNameLexicalLess;

template <class Name>
requires std::is_same_v<Name, FName> FString LexToString(Name Value) {
    return Value.ToString();
}
