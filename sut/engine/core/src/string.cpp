#include <algorithm>
#include <cstdlib>

#include "Containers/UnrealString.h"

namespace {

int32 compare_text(std::string_view left, std::string_view right, ESearchCase::Type search_case) {
    const auto code = [&](char letter) -> int32 {
        return static_cast<uint8>(search_case == ESearchCase::IgnoreCase ? FChar::ToLower(letter) : letter);
    };
    for (std::size_t index = 0; index < left.size() && index < right.size(); ++index) {
        if (const int32 difference = code(left[index]) - code(right[index])) {
            return difference;
        }
    }
    return static_cast<int32>(left.size()) - static_cast<int32>(right.size());
}

int32 to_index(std::size_t position) {
    return position == std::string::npos ? INDEX_NONE : static_cast<int32>(position);
}

}  // namespace

int32 FCString::Strlen(const TCHAR* Text) {
    return static_cast<int32>(std::strlen(Text));
}

int32 FCString::Strcmp(const TCHAR* A, const TCHAR* B) {
    return compare_text(A, B, ESearchCase::CaseSensitive);
}

int32 FCString::Stricmp(const TCHAR* A, const TCHAR* B) {
    return compare_text(A, B, ESearchCase::IgnoreCase);
}

int32 FCString::Atoi(const TCHAR* Text) {
    return static_cast<int32>(Atoi64(Text));
}

int64 FCString::Atoi64(const TCHAR* Text) {
    return std::strtoll(Text, nullptr, 10);
}

float FCString::Atof(const TCHAR* Text) {
    return static_cast<float>(Atod(Text));
}

double FCString::Atod(const TCHAR* Text) {
    return std::strtod(Text, nullptr);
}

bool FCString::ToBool(const TCHAR* Text) {
    return Stricmp(Text, "true") == 0 || Stricmp(Text, "yes") == 0 || Stricmp(Text, "on") == 0 || Atoi(Text) != 0;
}

FString FString::FromInt(int32 Number) {
    return LexToString(Number);
}

FString FString::SanitizeFloat(double Number, int32 MinFractionalDigits) {
    // Adding zero turns -0 into 0.
    std::string Digits = std::to_string(Number + 0.0);
    if (const std::size_t Point = Digits.find('.'); Point != std::string::npos) {
        const std::size_t Decimals =
            std::max<std::size_t>(Digits.find_last_not_of('0') - Point, std::max(MinFractionalDigits, 0));
        Digits.resize(Decimals == 0 ? Point : Point + 1 + Decimals, '0');
    }
    return FString(std::move(Digits));
}

FString FString::ChrN(int32 Count, TCHAR Char) {
    return FString(std::string(std::max(Count, 0), Char));
}

bool FString::IsNumeric() const {
    const FString Digits = RightChop(Text[0] == '-' || Text[0] == '+' ? 1 : 0);
    return !IsEmpty() && Digits.Text.find_first_not_of("0123456789.") == std::string::npos &&
           std::count(Digits.begin(), Digits.end(), '.') <= 1;
}

FString& FString::Append(const FString& Tail) {
    Text += Tail.Text;
    return *this;
}

FString& FString::AppendChar(TCHAR Char) {
    if (Char != '\0') {
        Text += Char;
    }
    return *this;
}

void FString::InsertAt(int32 Index, const FString& Inserted) {
    Text.insert(Index == Len() ? Index : Checked(Index), Inserted.Text);
}

void FString::RemoveAt(int32 Index, int32 Count, FAllowShrinking /*Shrinking*/) {
    if (Count > 0 && Index != Len()) {
        Text.erase(Checked(Index), Count);
    }
}

bool FString::RemoveFromStart(const FString& Prefix, ESearchCase::Type Case) {
    const bool bFound = StartsWith(Prefix, Case);
    RightChopInline(bFound ? Prefix.Len() : 0);
    return bFound;
}

bool FString::RemoveFromEnd(const FString& Suffix, ESearchCase::Type Case) {
    const bool bFound = EndsWith(Suffix, Case);
    LeftChopInline(bFound ? Suffix.Len() : 0);
    return bFound;
}

FString& FString::operator/=(const FString& Tail) {
    if (!IsEmpty() && !Text.ends_with('/') && !Text.ends_with('\\') && !Tail.Text.starts_with('/')) {
        Text += '/';
    }
    return Append(Tail);
}

int32 FString::Compare(const FString& Other, ESearchCase::Type Case) const {
    return compare_text(Text, Other.Text, Case);
}

int32 FString::Find(const FString& Wanted, ESearchCase::Type Case, ESearchDir::Type Direction, int32 Start) const {
    if (Case == ESearchCase::IgnoreCase) {
        return ToLower().Find(Wanted.ToLower(), ESearchCase::CaseSensitive, Direction, Start);
    }
    if (Direction == ESearchDir::FromStart) {
        return to_index(Text.find(Wanted.Text, std::max(Start, 0)));
    }
    return to_index(std::string_view(Text).substr(0, Start < 0 ? Len() : Start).rfind(Wanted.Text));
}

bool FString::FindChar(TCHAR Char, int32& Index) const {
    Index = to_index(Text.find(Char));
    return Index != INDEX_NONE;
}

bool FString::FindLastChar(TCHAR Char, int32& Index) const {
    Index = to_index(Text.rfind(Char));
    return Index != INDEX_NONE;
}

bool FString::StartsWith(const FString& Prefix, ESearchCase::Type Case) const {
    return !Prefix.IsEmpty() && Left(Prefix.Len()).Equals(Prefix, Case);
}

bool FString::EndsWith(const FString& Suffix, ESearchCase::Type Case) const {
    return !Suffix.IsEmpty() && Right(Suffix.Len()).Equals(Suffix, Case);
}

FString FString::Mid(int32 Start, int32 Count) const {
    return FString(Text.substr(std::clamp(Start, 0, Len()), std::max(Count, 0)));
}

FString FString::ToUpper() const {
    FString Result = *this;
    std::transform(begin(), end(), Result.Text.begin(), FChar::ToUpper);
    return Result;
}

FString FString::ToLower() const {
    FString Result = *this;
    std::transform(begin(), end(), Result.Text.begin(), FChar::ToLower);
    return Result;
}

FString FString::TrimStart() const {
    return RightChop(static_cast<int32>(std::find_if_not(begin(), end(), FChar::IsWhitespace) - begin()));
}

FString FString::TrimEnd() const {
    return LeftChop(
        static_cast<int32>(std::find_if_not(Text.rbegin(), Text.rend(), FChar::IsWhitespace) - Text.rbegin()));
}

FString FString::Replace(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case) const {
    FString Result = *this;
    Result.ReplaceInline(From, To, Case);
    return Result;
}

int32 FString::ReplaceInline(const TCHAR* From, const TCHAR* To, ESearchCase::Type Case) {
    const FString Old = From;
    const FString New = To;
    int32 Replaced = 0;
    for (int32 At = Old.IsEmpty() ? INDEX_NONE : Find(Old, Case); At != INDEX_NONE; ++Replaced) {
        Text.replace(At, Old.Len(), New.Text);
        At = Find(Old, Case, ESearchDir::FromStart, At + New.Len());
    }
    return Replaced;
}

bool FString::Split(const FString& Separator, FString* OutLeft, FString* OutRight, ESearchCase::Type Case,
                    ESearchDir::Type Direction) const {
    const int32 At = Find(Separator, Case, Direction);
    if (At == INDEX_NONE) {
        return false;
    }
    // Either output may be this string.
    FString After = Mid(At + Separator.Len());
    if (OutLeft != nullptr) {
        *OutLeft = Left(At);
    }
    if (OutRight != nullptr) {
        *OutRight = std::move(After);
    }
    return true;
}

int32 FString::ParseIntoArray(TArray<FString>& OutParts, const TCHAR* Separator, bool bCullEmpty) const {
    OutParts.Reset();
    FString Rest = *this;
    for (bool bMore = !IsEmpty() && *Separator != '\0'; bMore;) {
        FString Part = Rest;
        bMore = Rest.Split(Separator, &Part, &Rest, ESearchCase::CaseSensitive);
        if (!bCullEmpty || !Part.IsEmpty()) {
            OutParts.Add(std::move(Part));
        }
    }
    return OutParts.Num();
}

int32 FString::Checked(int32 Index) const {
    if (!IsValidIndex(Index)) {
        poolcheck::engine::fail_index(Index, 1, Len());
    }
    return Index;
}

// FNV-1a of the lower-case text.
uint32 GetTypeHash(const FString& String) {
    uint32 Hash = 2166136261U;
    for (const TCHAR Char : String) {
        Hash = (Hash ^ static_cast<uint8>(FChar::ToLower(Char))) * 16777619U;
    }
    return Hash;
}
