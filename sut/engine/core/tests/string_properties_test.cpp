// FString agrees with std::string. The alphabet is small, so that searches often hit, in either letter case.
#include <algorithm>
#include <cctype>

#include "Containers/UnrealString.h"
#include "seeded_property.h"

namespace poolcheck {
namespace {

std::string any_text(int shortest, int longest) {
    std::string text(shortest + below(longest - shortest + 1), ' ');
    std::generate(text.begin(), text.end(), [] { return "aAbB, "[below(6)]; });
    return text;
}

std::string folded(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

TEST(StringProperties, ComparesAndSearchesAsStdStringDoesWithOrWithoutCase) {
    const auto property = [] {
        const FString text(any_text(0, coin() ? 2 : 24));
        const FString part(any_text(1, 2));
        const auto search_case = coin() ? ESearchCase::IgnoreCase : ESearchCase::CaseSensitive;
        const std::string whole = search_case == ESearchCase::IgnoreCase ? folded(text.Std()) : text.Std();
        const std::string wanted = search_case == ESearchCase::IgnoreCase ? folded(part.Std()) : part.Std();
        const int start = below(whole.size() + 1);

        RC_ASSERT(std::is_lt(text.Compare(part, search_case) <=> 0) == (whole < wanted));
        RC_ASSERT(text.Equals(part, search_case) == (whole == wanted));
        RC_ASSERT(text.StartsWith(part, search_case) == whole.starts_with(wanted));
        RC_ASSERT(text.EndsWith(part, search_case) == whole.ends_with(wanted));
        RC_ASSERT(text.Find(part, search_case, ESearchDir::FromStart, start) ==
                  static_cast<int32>(whole.find(wanted, start)));
        RC_ASSERT(text.Find(part, search_case, ESearchDir::FromEnd) == static_cast<int32>(whole.rfind(wanted)));
        RC_ASSERT(text.ToLower().Std() == folded(text.Std()));
        RC_ASSERT(GetTypeHash(text) == GetTypeHash(text.ToUpper()));
    };
    EXPECT_TRUE(always_holds(property, 300));
}

TEST(StringProperties, EditsAndSlicesAsStdStringDoes) {
    EXPECT_TRUE(always_holds([] {
        std::string expected = any_text(0, 24);
        FString text(expected);
        for (int edits = below(12); edits > 0; --edits) {
            const std::string part = any_text(0, 8);
            const int index = below(expected.size() + 1);
            const int count = below(expected.size() + 3);
            const std::size_t kept = std::min<std::size_t>(count, expected.size());
            RC_ASSERT(text.Mid(index, count).Std() == expected.substr(index, count));
            RC_ASSERT(text.Right(count).Std() == expected.substr(expected.size() - kept));
            RC_ASSERT(text.LeftChop(count).Std() == expected.substr(0, expected.size() - kept));
            if (coin()) {
                text.InsertAt(index, FString(part));
                expected.insert(index, part);
            } else {
                text.RemoveAt(index, count);
                expected.erase(index, count);
            }
            RC_ASSERT(text.Std() == expected);
        }
        const std::size_t first = std::min(expected.find_first_not_of(' '), expected.size());
        RC_ASSERT(text.TrimStartAndEnd().Std() ==
                  expected.substr(0, expected.find_last_not_of(' ') + 1).erase(0, first));
    }));
}

TEST(StringProperties, ReplacesAndSplitsAtEachMatchFromTheLeft) {
    const auto property = [] {
        const std::string text = any_text(1, 24);
        const std::string from = any_text(1, 2);
        const std::string to = any_text(0, 3);
        std::string expected;
        for (std::size_t at = 0; at < text.size();) {
            const bool matches = text.compare(at, from.size(), from) == 0;
            expected += matches ? to : text.substr(at, 1);
            at += matches ? from.size() : 1;
        }
        RC_ASSERT(FString(text).Replace(from.c_str(), to.c_str(), ESearchCase::CaseSensitive).Std() == expected);
        TArray<FString> parts;
        FString(text).ParseIntoArray(parts, from.c_str(), false);
        RC_ASSERT(FString::Join(parts, to.c_str()).Std() == expected);
    };
    EXPECT_TRUE(always_holds(property, 300));
}

}  // namespace
}  // namespace poolcheck
