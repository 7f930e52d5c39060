#include "Internationalization/Text.h"
#include "Math/UnrealMathUtility.h"

namespace {

// Replaces each {name} that has a value, and leaves the others as they are.
FString fill_placeholders(FString rest, const TMap<FString, FString>& values) {
    FString filled;
    FString before;
    FString name;
    FString after;
    while (rest.Split("{", &before, &after) && after.Split("}", &name, &rest)) {
        filled += before + values.FindRef(name, "{" + name + "}");
    }
    return filled + rest;
}

}  // namespace

FString FString::Format(const TCHAR* Pattern, const TArray<FStringFormatArg>& Arguments) {
    TMap<FString, FString> Values;
    for (const FStringFormatArg& Argument : Arguments) {
        Values.Add(FromInt(Values.Num()), Argument.Text);
    }
    return fill_placeholders(Pattern, Values);
}

const FText& FText::GetEmpty() {
    static const FText Empty;
    return Empty;
}

FText FText::AsNumber(double Number) {
    FString Digits = FString::SanitizeFloat(FMath::GridSnap(Number, 0.001), 0);
    const int32 Point = Digits.Find(".");
    for (int32 At = (Point == INDEX_NONE ? Digits.Len() : Point) - 3; At > 0 && FChar::IsDigit(Digits[At - 1]);
         At -= 3) {
        Digits.InsertAt(At, ",");
    }
    return FText(Digits);
}

FText FText::AsPercent(double Fraction) {
    return FText(AsNumber(FMath::RoundToDouble(Fraction * 100)).String + '%');
}

FText FText::Format(const FText& Pattern, const FFormatNamedArguments& Arguments) {
    TMap<FString, FString> Values;
    for (const auto& Argument : Arguments) {
        Values.Add(Argument.Key, Argument.Value.Text.String);
    }
    return FText(fill_placeholders(Pattern.String, Values));
}

FText FText::Format(const FText& Pattern, const FFormatOrderedArguments& Arguments) {
    TArray<FStringFormatArg> Values;
    for (const FFormatArgumentValue& Argument : Arguments) {
        Values.Emplace(Argument.Text.String);
    }
    return FText(FString::Format(*Pattern.String, Values));
}
