// The bookkeeping of TSet and TMap, kept apart from the elements so that it is compiled once. An element keeps its
// slot for life, iteration goes by slot, and the slot freed last is taken first: order never depends on a hash.
#pragma once

#include "Containers/Array.h"

namespace poolcheck::engine {

class HashIndex {
public:
    int32 size() const { return size_; }
    int32 slot_count() const { return slots_.Num(); }
    bool is_used(int32 slot) const { return slots_.IsValidIndex(slot) && slots_.GetData()[slot].used; }
    // The first used slot at or after `slot`, else slot_count().
    int32 next_used(int32 slot) const;

    // These walk the slots whose hash is `hash`, and give INDEX_NONE at the end.
    int32 first_match(uint32 hash) const {
        return buckets_.IsEmpty() ? INDEX_NONE : skip_to_match(buckets_.GetData()[bucket_of(hash)], hash);
    }
    int32 next_match(int32 slot) const { return skip_to_match(slots_[slot].next, slots_[slot].hash); }

    int32 add(uint32 hash);
    void remove(int32 slot);
    void clear();

private:
    struct Slot {
        uint32 hash;
        int32 next;  // In its bucket, or in the free list.
        bool used;
    };

    // Game code's hashes are often plain counters or aligned addresses, so the bucket comes from a product's high bits.
    int32 bucket_of(uint32 hash) const {
        const uint32 spread = hash * 0x9e3779b9U;
        return static_cast<int32>(static_cast<uint64>(spread) * static_cast<uint64>(buckets_.Num()) >> 32);
    }
    int32 skip_to_match(int32 slot, uint32 hash) const {
        while (slot != INDEX_NONE && slots_.GetData()[slot].hash != hash) {
            slot = slots_.GetData()[slot].next;
        }
        return slot;
    }
    void link(int32 slot);

    TArray<Slot> slots_;
    TArray<int32> buckets_;
    int32 first_free_ = 0;  // Has a meaning only while size_ is below slot_count().
    int32 size_ = 0;
};

}  // namespace poolcheck::engine
