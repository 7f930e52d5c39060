// Random edits go to a sequence of Unreal's and to the standard library's, which must agree after each.
#include <algorithm>
#include <list>
#include <queue>
#include <span>

#include "Containers/ArrayView.h"
#include "Containers/List.h"
#include "Containers/Queue.h"
#include "property_items.h"

namespace poolcheck {
namespace {

void edit_both(TArray<std::string>& array, std::vector<std::string>& expected) {
    const std::string item = text_of(below(8));
    const int index = below(expected.size() + 1);
    const int count = below(std::min<std::size_t>(expected.size() - index, 3) + 1);
    const auto place = expected.begin() + index;
    switch (below(16)) {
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
        case 7:
            if (std::find(expected.begin(), expected.end(), item) == expected.end()) {
                expected.push_back(item);
            }
            RC_ASSERT(array.AddUnique(item) == std::find(expected.begin(), expected.end(), item) - expected.begin());
            break;
        case 8:
            if (const auto found = std::find(expected.begin(), expected.end(), item); array.RemoveSingle(item) == 1) {
                RC_ASSERT(found != expected.end());
                expected.erase(found);
            } else {
                RC_ASSERT(found == expected.end());
            }
            break;
        case 9:
            if (!expected.empty()) {
                RC_ASSERT(array.Pop() == expected.back());
                expected.pop_back();
            }
            break;
        case 10:
            array.Insert(TArray<std::string>{item, "second"}, index);
            expected.insert(place, {item, "second"});
            break;
        case 11:
            for (auto at = array.CreateIterator(); at; ++at) {
                if (*at == item) {
                    at.RemoveCurrent();
                }
            }
            std::erase(expected, item);
            break;
        case 12: {
            const auto shorter = [](const std::string& a, const std::string& b) { return a.size() < b.size(); };
            array.StableSort(shorter);
            std::stable_sort(expected.begin(), expected.end(), shorter);
            break;
        }
        default:
            array.Insert(item, index);
            expected.insert(place, item);
    }
}

TEST(ContainerProperties, ArrayAgreesWithVector) {
    EXPECT_TRUE(always_holds([] {
        TArray<std::string> array;
        std::vector<std::string> expected;
        for (int edits = below(80); edits > 0; --edits) {
            edit_both(array, expected);
            RC_ASSERT(items_of(array) == expected);
        }
        const int start = below(expected.size() + 1);
        const int count = below(expected.size() - start + 1);
        RC_ASSERT(items_of(MakeArrayView(array).Slice(start, count)) ==
                  items_of(std::span(expected).subspan(start, count)));
        for (const std::string& item : expected) {
            RC_ASSERT(array.FindLast(item) ==
                      expected.rend() - std::find(expected.rbegin(), expected.rend(), item) - 1);
        }
    }));
}

TEST(ContainerProperties, AHeapGivesUpItsElementsInOrder) {
    EXPECT_TRUE(always_holds([](std::vector<int> items, const std::vector<int>& pushed) {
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

void edit_both(TQueue<std::string>& queue, std::queue<std::string>& expected) {
    const int edit = below(20);
    if (edit == 0) {
        queue.Empty();
        expected = {};
    } else if (edit < 10) {
        std::string taken = "untouched";
        RC_ASSERT(queue.Dequeue(taken) == !expected.empty());
        RC_ASSERT(taken == (expected.empty() ? "untouched" : expected.front()));
        if (!expected.empty()) {
            expected.pop();
        }
    } else {
        queue.Enqueue(text_of(edit));
        expected.push(text_of(edit));
    }
}

TEST(ContainerProperties, QueueAgreesWithStdQueue) {
    EXPECT_TRUE(always_holds([] {
        TQueue<std::string> queue;
        std::queue<std::string> expected;
        for (int edits = below(60); edits > 0; --edits) {
            edit_both(queue, expected);
            RC_ASSERT(queue.IsEmpty() == expected.empty());
            RC_ASSERT((expected.empty() ? queue.Peek() == nullptr : *queue.Peek() == expected.front()));
        }
    }));
}

void edit_both(TDoubleLinkedList<std::string>& list, std::list<std::string>& expected) {
    const std::string item = text_of(below(6));
    const auto found = std::find(expected.begin(), expected.end(), item);
    RC_ASSERT(list.Contains(item) == (found != expected.end()));
    switch (below(5)) {
        case 0:
            list.AddHead(item);
            expected.push_front(item);
            break;
        case 1:
            list.AddTail(item);
            expected.push_back(item);
            break;
        case 2:
            list.InsertNode(text_of(7), list.FindNode(item));
            expected.insert(found != expected.end() ? found : expected.begin(), text_of(7));
            break;
        default:
            list.RemoveNode(item);
            if (found != expected.end()) {
                expected.erase(found);
            }
    }
}

TEST(ContainerProperties, ListAgreesWithStdListInBothDirections) {
    EXPECT_TRUE(always_holds([] {
        TDoubleLinkedList<std::string> list;
        std::list<std::string> expected;
        for (int edits = below(40); edits > 0; --edits) {
            edit_both(list, expected);
            RC_ASSERT(list.Num() == std::ssize(expected));
            RC_ASSERT(items_of(list) == items_of(expected));
            std::list<std::string> from_tail;
            for (const auto* node = list.GetTail(); node != nullptr; node = node->GetPrevNode()) {
                from_tail.push_front(node->GetValue());
            }
            RC_ASSERT(from_tail == expected);
        }
    }));
}

}  // namespace
}  // namespace poolcheck
