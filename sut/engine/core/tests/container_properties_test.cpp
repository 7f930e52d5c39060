// Random edits go to a container and to the standard library's, which must agree after each.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "Containers/Map.h"

namespace {

// Too long for the small-string buffer on some values only, so that a wrong move of either kind shows.
std::string text_of(int number) {
    return std::string(number % 2 == 0 ? 1 : 30, 'x') + std::to_string(number);
}

int below(std::size_t limit) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(limit)));
}

void edit_both(TArray<std::string>& array, std::vector<std::string>& expected) {
    const std::string item = text_of(below(8));
    const int index = below(expected.size() + 1);
    const int count = below(std::min<std::size_t>(expected.size() - index, 3) + 1);
    const auto place = expected.begin() + index;
    switch (below(10)) {
        case 0:
            array.RemoveAt(index, count);
            expected.erase(place, place + count);
            break;
        case 1:
            RC_ASSERT(array.Remove(item) == static_cast<int>(std::erase(expected, item)));
            break;
        case 2: {
            array.RemoveAtSwap(index, count);
            const int moved = std::min(count, static_cast<int>(expected.size()) - index - count);
            std::copy(expected.end() - moved, expected.end(), place);
            expected.resize(expected.size() - count);
            break;
        }
        case 3:
            array.SetNum(index + 2);
            expected.resize(index + 2);
            break;
        case 4:
            array.Sort();
            std::sort(expected.begin(), expected.end());
            break;
        case 5:
            array.Append(TArray<std::string>{item, "tail"});
            expected.insert(expected.end(), {item, "tail"});
            break;
        case 6:
            array = TArray<std::string>(array);
            array.Shrink();
            break;
        default:
            array.Insert(item, index);
            expected.insert(place, item);
    }
}

TEST(ContainerProperties, ArrayAgreesWithVector) {
    EXPECT_TRUE(rc::check([] {
        TArray<std::string> array;
        std::vector<std::string> expected;
        for (int edits = below(80); edits > 0; --edits) {
            edit_both(array, expected);
            RC_ASSERT(std::vector<std::string>(array.begin(), array.end()) == expected);
        }
    }));
}

TEST(ContainerProperties, AHeapGivesUpItsElementsInOrder) {
    EXPECT_TRUE(rc::check([](std::vector<int> items, const std::vector<int>& pushed) {
        TArray<int> heap(items.data(), static_cast<int32>(items.size()));
        heap.Heapify();
        for (const int item : pushed) {
            const int32 index = heap.HeapPush(item);
            RC_ASSERT(heap[index] == item);
            items.push_back(item);
        }
        std::vector<int> popped;
        while (!heap.IsEmpty()) {
            heap.HeapPop(popped.emplace_back());
        }
        std::sort(items.begin(), items.end());
        RC_ASSERT(popped == items);
    }));
}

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
    EXPECT_TRUE(rc::check([](uint32 salt) {
        const auto edits = *rc::gen::container<std::vector<uint8>>(rc::gen::resize(100, rc::gen::arbitrary<uint8>()));
        RC_ASSERT(edit_map(edits, 0) == edit_map(edits, salt));
    }));
}

}  // namespace
