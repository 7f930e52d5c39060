#include <gtest/gtest.h>

#include "CoreMinimal.h"

namespace {

TEST(String, OperatorsIgnoreLetterCaseAndEqualsDoesNot) {
    const FString text = TEXT("Pool");
    EXPECT_TRUE(text == "POOL" && "pool" == text && text < FString("q"));
    EXPECT_EQ(GetTypeHash(text), GetTypeHash(FString("POOL")));
    EXPECT_FALSE(text.Equals("POOL"));
    EXPECT_FALSE(text.Contains("OO", ESearchCase::CaseSensitive));
}

TEST(String, SlicesAreClamped) {
    const FString text = "abcd";
    EXPECT_EQ(text.Left(9) + text.Right(9) + text.Right(-1) + text.Mid(9) + text.LeftChop(9), "abcdabcd");
    EXPECT_EQ(text.Mid(1, 2), "bc");
}

TEST(String, SplitsJoinsAndReplaces) {
    TArray<FString> parts;
    EXPECT_EQ(FString("a,,b,").ParseIntoArray(parts, ",", false), 4);
    EXPECT_EQ(FString("a,,b,").ParseIntoArray(parts, ","), 2);
    EXPECT_EQ(FString::Join(parts, "+"), "a+b");
    EXPECT_EQ(FString(" aXa ").TrimStartAndEnd().Replace("A", "aa").Std(), "aaXaa");
    EXPECT_EQ(FString("a.b.c").Find(".", ESearchCase::IgnoreCase, ESearchDir::FromEnd), 3);
    EXPECT_EQ(FString("dir") / "file", "dir/file");
}

TEST(String, PrintfGoesByTheArgumentsOwnTypes) {
    enum class Mode : uint8 { second = 2 };
    EXPECT_EQ(FString::Printf("%hs|%ls|%5.2f|%03d|%llu|%x|100%%", "a", "b", 1.5F, Mode::second, MAX_uint64, -1).Std(),
              "a|b| 1.50|002|18446744073709551615|ffffffff|100%");
    EXPECT_EQ(FString::Printf("%s %d %.*f %s", 7, 2.5, 1, 0.25).Std(), "7 2.5 0.2 %s");
    EXPECT_EQ(FString::Printf("%p", &GLog).Std(), "(address)");
}

TEST(String, FormatsNumbers) {
    EXPECT_EQ(FString::SanitizeFloat(2), "2.0");
    EXPECT_EQ(FString::SanitizeFloat(0.25), "0.25");
    EXPECT_EQ(FString::Format("{1} {0} {2}", {"a", 4}), "4 a {2}");
}

TEST(Name, IgnoresLetterCaseButKeepsItsSpelling) {
    EXPECT_EQ(FName("Muzzle"), FName("MUZZLE"));
    EXPECT_EQ(GetTypeHash(FName("Muzzle")), GetTypeHash(FName("MUZZLE")));
    EXPECT_EQ(FName("MUZZLE").View(), "MUZZLE");
    EXPECT_NE(FName("Muzzle"), FName("Nozzle"));
}

TEST(Name, NoneHasManySpellings) {
    EXPECT_TRUE(FName("none").IsNone() && FName("").IsNone() && FName() == NAME_None);
    EXPECT_EQ(FName().ToString().Std(), "None");
}

TEST(Name, ASuffixIsANumber) {
    EXPECT_EQ(FName("Mine_12"), FName("Mine", 13));
    EXPECT_EQ(FName("Mine", 1).View(), "Mine_0");
    EXPECT_EQ(FName("Mine_012").GetNumber(), 0);
    EXPECT_TRUE(FName("Mine_2").LexicalLess("Mine_10"));
}

TEST(Text, FormatsByPositionOrName) {
    EXPECT_EQ(FText::Format(INVTEXT("{0}: {1}"), INVTEXT("sum"), -123456.5).ToString(), "sum: -123,456.5");
    FFormatNamedArguments named;
    named.Add("Count", 1000);
    EXPECT_EQ(FText::Format(INVTEXT("{Count} left"), named).ToString(), "1,000 left");
}

TEST(Archive, ReadsBackWhatItWroteAndFlagsAShortRead) {
    TArray<uint8> bytes;
    TArray<FName> names{"a", "b_1"};
    FVector vector(1, 2, 3);
    uint8 bits = 0xFF;
    FMemoryWriter writer(bytes);
    writer << names << vector;
    writer.SerializeBits(&bits, 3);

    TArray<FName> read_names;
    FVector read_vector;
    FMemoryReader reader(bytes);
    reader << read_names << read_vector;
    reader.SerializeBits(&bits, 3);
    EXPECT_TRUE(read_names == names && read_vector == vector);
    EXPECT_EQ(bits, 7);
    EXPECT_FALSE(reader.IsError());
    reader << bits;
    EXPECT_TRUE(reader.IsError());
}

}  // namespace
