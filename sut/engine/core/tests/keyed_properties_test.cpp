// Random edits go to a set or a map of Unreal's and to the standard library's, which must agree after each.
#include <algorithm>
#include <map>
#include <set>

#include "Containers/Map.h"
#include "property_items.h"

namespace poolcheck {
namespace {

// A key whose hash is poor or good as the test chooses.
struct SaltedKey {
    int number;
    uint32 salt;
    bool operator==(const SaltedKey&) const = default;
    friend uint32 GetTypeHash(const SaltedKey& key) { return key.number * key.salt; }
};

// Returns the keys in the order of iteration.
std::vector<int> edit_map(const std::vector<uint8>& edits, uint32 salt) {
    TMap<SaltedKey, std::string> map;
    std::map<int, std::string> expected;
    for (const uint8 edit : edits) {
        const SaltedKey key{edit % 32, salt};
        if (edit / 32 < 3) {
            RC_ASSERT(map.Remove(key) == static_cast<int>(expected.erase(key.number)));
        } else if (edit / 32 == 3) {
            map = TMap<SaltedKey, std::string>(map);
            RC_ASSERT(map.FindOrAdd(key) == expected[key.number]);
        } else {
            map.Add(key, text_of(edit));
            expected[key.number] = text_of(edit);
        }
        RC_ASSERT(map.Num() == static_cast<int>(expected.size()));
    }
    std::vector<int> order;
    for (const auto& [key, value] : map) {
        order.push_back(key.number);
    }
    for (const int number : order) {
        RC_ASSERT(map.FindChecked({number, salt}) == expected.at(number));
        expected.erase(number);
    }
    RC_ASSERT(expected.empty());
    return order;
}

TEST(ContainerProperties, MapAgreesWithStdMapAndItsOrderIgnoresHashes) {
    EXPECT_TRUE(always_holds([](uint32 salt) {
        const auto edits = *rc::gen::container<std::vector<uint8>>(rc::gen::resize(100, rc::gen::arbitrary<uint8>()));
        RC_ASSERT(edit_map(edits, 0) == edit_map(edits, salt));
    }));
}

// Only four hashes, so that most items share one.
struct TextKeyFuncs : BaseKeyFuncs<std::string, std::string> {
    static const std::string& GetSetKey(const std::string& item) { return item; }
    static uint32 GetKeyHash(const std::string& item) { return item.back() % 4; }
};

using TextSet = TSet<std::string, TextKeyFuncs>;

std::vector<std::string> sorted_items(const TextSet& set) {
    std::vector<std::string> items = items_of(set);
    std::sort(items.begin(), items.end());
    return items;
}

void edit_both(TextSet& set, std::set<std::string>& expected) {
    const std::string item = text_of(below(24));
    RC_ASSERT(set.Contains(item) == expected.contains(item));
    switch (below(12)) {
        case 0:
        case 1:
        case 2:
            RC_ASSERT(set.Remove(item) == static_cast<int>(expected.erase(item)));
            break;
        case 3:
            for (auto at = set.CreateIterator(); at; ++at) {
                if (at->back() == item.back()) {
                    at.RemoveCurrent();
                }
            }
            std::erase_if(expected, [&](const std::string& each) { return each.back() == item.back(); });
            break;
        case 4: {
            const std::vector<std::string> order = items_of(set);
            set = TextSet(set);
            set.CompactStable();
            RC_ASSERT(items_of(set) == order);
            break;
        }
        case 5:
            set.Sort(std::less());
            RC_ASSERT(items_of(set) == items_of(expected));
            break;
        default: {
            bool was_there = false;
            set.Add(item, &was_there);
            RC_ASSERT(was_there == !expected.insert(item).second);
        }
    }
}

std::pair<TextSet, std::set<std::string>> edited_sets() {
    std::pair<TextSet, std::set<std::string>> both;
    for (int edits = below(50); edits > 0; --edits) {
        edit_both(both.first, both.second);
        RC_ASSERT(both.first.Num() == std::ssize(both.second));
        RC_ASSERT(sorted_items(both.first) == items_of(both.second));
    }
    return both;
}

TEST(ContainerProperties, SetAgreesWithStdSetAndItsAlgorithms) {
    EXPECT_TRUE(always_holds([] {
        const auto [left, a] = edited_sets();
        const auto [right, b] = edited_sets();
        std::vector<std::string> either;
        std::vector<std::string> both;
        std::vector<std::string> left_only;
        std::set_union(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(either));
        std::set_intersection(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(both));
        std::set_difference(a.begin(), a.end(), b.begin(), b.end(), std::back_inserter(left_only));
        RC_ASSERT(sorted_items(left.Union(right)) == either);
        RC_ASSERT(sorted_items(left.Intersect(right)) == both);
        RC_ASSERT(sorted_items(left.Difference(right)) == left_only);
        RC_ASSERT(left.Includes(right) == std::includes(a.begin(), a.end(), b.begin(), b.end()));
    }));
}

void edit_both(TMultiMap<int32, std::string>& map, std::multimap<int, std::string>& expected) {
    const std::pair<const int, std::string> pair{below(4), text_of(below(4))};
    switch (below(8)) {
        case 0:
            RC_ASSERT(map.Remove(pair.first) == static_cast<int>(expected.erase(pair.first)));
            break;
        case 1:
            RC_ASSERT(map.Remove(pair.first, pair.second) ==
                      static_cast<int>(std::erase_if(expected, [&](const auto& each) { return each == pair; })));
            break;
        case 2:
            map.AddUnique(pair.first, pair.second);
            if (std::none_of(expected.begin(), expected.end(), [&](const auto& each) { return each == pair; })) {
                expected.insert(pair);
            }
            break;
        default:
            map.Add(pair.first, pair.second);
            expected.insert(pair);
    }
}

TEST(ContainerProperties, MultiMapAgreesWithStdMultimap) {
    EXPECT_TRUE(always_holds([] {
        TMultiMap<int32, std::string> map;
        std::multimap<int, std::string> expected;
        for (int edits = below(60); edits > 0; --edits) {
            edit_both(map, expected);
            RC_ASSERT(map.Num() == std::ssize(expected));
            const int key = below(4);
            TArray<std::string> found;
            map.MultiFind(key, found);
            std::multiset<std::string> values;
            std::for_each(expected.lower_bound(key), expected.upper_bound(key),
                          [&](const auto& pair) { values.insert(pair.second); });
            found.Sort();
            RC_ASSERT(items_of(found) == items_of(values));
        }
    }));
}

}  // namespace
}  // namespace poolcheck
