#include "engine/hash_index.h"

#include "Misc/AssertionMacros.h"

namespace poolcheck::engine {

int32 HashIndex::next_used(int32 slot) const {
    while (slot < slot_count() && !slots_[slot].used) {
        ++slot;
    }
    return slot;
}

int32 HashIndex::add(uint32 hash) {
    if (size_ >= buckets_.Num()) {
        buckets_.Init(INDEX_NONE, buckets_.IsEmpty() ? 8 : 2 * buckets_.Num());
        for (int32 slot = next_used(0); slot < slot_count(); slot = next_used(slot + 1)) {
            link(slot);
        }
    }
    const int32 slot = size_ < slot_count() ? std::exchange(first_free_, slots_[first_free_].next) : slots_.AddZeroed();
    slots_[slot] = {hash, INDEX_NONE, true};
    link(slot);
    ++size_;
    return slot;
}

void HashIndex::remove(int32 slot) {
    checkf(is_used(slot), "an element was removed from a TSet or TMap twice");
    int32* link = &buckets_[bucket_of(slots_[slot].hash)];
    while (*link != slot) {
        link = &slots_[*link].next;
    }
    *link = slots_[slot].next;
    slots_[slot] = {0, std::exchange(first_free_, slot), false};
    --size_;
}

void HashIndex::clear() {
    slots_.Reset();
    buckets_.Reset();
    size_ = 0;
}

void HashIndex::link(int32 slot) {
    slots_[slot].next = std::exchange(buckets_[bucket_of(slots_[slot].hash)], slot);
}

}  // namespace poolcheck::engine
