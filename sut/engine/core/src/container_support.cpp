#include "engine/container_support.h"

#include <algorithm>
#include <cstdlib>
#include <new>
#include <numeric>

#include "Misc/AssertionMacros.h"

namespace poolcheck::engine {

void fail_index(std::int32_t index, std::int32_t count, std::int32_t size) {
    if (count == 1) {
        fail_check("IsValidIndex(Index)", "Containers/Array.h", 0, "index %d is outside an array of %d", {index, size});
    }
    fail_check("IsValidIndex(Index)", "Containers/Array.h", 0, "%d elements from index %d do not fit an array of %d",
               {count, index, size});
}

void fail_own_element() {
    fail_check("CheckAddress(&Item)", "Containers/Array.h", 0,
               "a TArray was changed with a reference to one of its own elements; copy the element first");
}

void fail_missing_key() {
    fail_check("Contains(Key)", "Containers/Map.h", 0, "the key is not in the TMap");
}

void report_changed_in_loop(const char* container) {
    fail_ensure("Num() == InitialNum", "Containers", 0, "a %s changed size during a ranged-for over it", {container});
}

void* allocate_elements(std::int32_t count, std::size_t size, std::size_t alignment) {
    if (count == 0) {
        return nullptr;
    }
    const std::size_t bytes = size * static_cast<std::size_t>(count);
    void* elements = alignment > alignof(std::max_align_t) ? std::aligned_alloc(alignment, bytes) : std::malloc(bytes);
    if (const std::new_handler out_of_memory = std::get_new_handler(); elements == nullptr && out_of_memory) {
        out_of_memory();
    }
    checkf(elements != nullptr, "no memory for %d elements of %d bytes", count, size);
    return std::memset(elements, 0, bytes);
}

void free_elements(void* elements) {
    std::free(elements);
}

std::int32_t grown_capacity(std::int32_t needed) {
    constexpr std::int32_t first_capacity = 4;
    const std::int64_t roomy = std::int64_t{needed} + needed / 2 + 16;
    return needed <= first_capacity ? first_capacity
                                    : static_cast<std::int32_t>(std::min<std::int64_t>(roomy, INT32_MAX));
}

void sort_indices(std::int32_t* order, std::int32_t count, const void* context,
                  bool (*less)(const void* context, std::int32_t left, std::int32_t right)) {
    std::iota(order, order + count, 0);
    std::stable_sort(order, order + count,
                     [&](std::int32_t left, std::int32_t right) { return less(context, left, right); });
}

}  // namespace poolcheck::engine
