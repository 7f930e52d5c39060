#include <charconv>
#include <deque>
#include <unordered_map>

#include "UObject/NameTypes.h"

namespace {

using poolcheck::engine::NameEntry;

const NameEntry* intern_name(std::string_view text) {
    struct Table {
        std::deque<std::string> texts;
        std::unordered_map<std::string_view, NameEntry> entries;
    };
    // Never destroyed: static names may be read while the program exits.
    static auto* const table = new Table;

    if (const auto found = table->entries.find(text); found != table->entries.end()) {
        return &found->second;
    }
    const std::string_view stored = table->texts.emplace_back(text);
    const FString lower = FString(text).ToLower();
    NameEntry& entry = table->entries[stored];
    entry = {stored, &entry, GetTypeHash(lower)};
    entry.folded = intern_name(lower.Std());
    return &entry;
}

// Takes "_12" off the end and returns 13. Returns 0 if there is no such suffix, or it has a leading zero.
int32 take_name_number(std::string_view& text) {
    const std::size_t mark = text.find_last_not_of("0123456789");
    if (mark == std::string_view::npos || mark == 0 || text[mark] != '_') {
        return 0;
    }
    const std::string_view digits = text.substr(mark + 1);
    if (digits.empty() || digits.size() > 9 || (digits.size() > 1 && digits[0] == '0')) {
        return 0;
    }
    int32 suffix = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), suffix);
    text = text.substr(0, mark);
    return suffix + 1;
}

}  // namespace

FName::FName(std::string_view Text) : Number(take_name_number(Text)) {
    if (!Text.empty()) {
        const NameEntry* Interned = intern_name(Text);
        Entry = Interned->folded->text == "none" ? nullptr : Interned;
    }
}

FString FName::ToString() const {
    const FString Base(Entry != nullptr ? Entry->text : "None");
    return Number == 0 ? Base : Base + '_' + FString::FromInt(Number - 1);
}

std::string_view FName::View() const {
    return Entry != nullptr && Number == 0 ? Entry->text : intern_name(ToString().Std())->text;
}

int32 FName::Compare(FName Other) const {
    const int32 ByText = GetPlainNameString().Compare(Other.GetPlainNameString(), ESearchCase::IgnoreCase);
    return ByText != 0 ? ByText : Number - Other.Number;
}
