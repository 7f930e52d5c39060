// The simulation has one thread, so a lock has nothing to wait for. It only checks that it is used in pairs.
#pragma once

#include <utility>

#include "Misc/AssertionMacros.h"

class FCriticalSection {
public:
    FCriticalSection() = default;
    UE_NONCOPYABLE(FCriticalSection)

    void Lock() { ++Depth; }
    bool TryLock() {
        Lock();
        return true;
    }
    void Unlock() {
        checkf(Depth > 0, "a critical section was unlocked more often than locked");
        --Depth;
    }

private:
    int32 Depth = 0;
};

class FScopeLock {
public:
    explicit FScopeLock(FCriticalSection* InSection) : Section(InSection) { Section->Lock(); }
    UE_NONCOPYABLE(FScopeLock)
    ~FScopeLock() { Unlock(); }

    void Unlock() {
        if (Section != nullptr) {
            Section->Unlock();
            Section = nullptr;
        }
    }

private:
    FCriticalSection* Section;
};

// Readers and writers alike only count.
class FRWLock : public FCriticalSection {
public:
    void ReadLock() { Lock(); }
    void ReadUnlock() { Unlock(); }
    void WriteLock() { Lock(); }
    void WriteUnlock() { Unlock(); }
};

enum FRWScopeLockType { SLT_ReadOnly, SLT_Write };

struct FRWScopeLock : FScopeLock {
    explicit FRWScopeLock(FRWLock& Lock, FRWScopeLockType /*Type*/ = SLT_Write) : FScopeLock(&Lock) {}
};

using FReadScopeLock = FRWScopeLock;
using FWriteScopeLock = FRWScopeLock;

class FThreadSafeCounter {
public:
    FThreadSafeCounter(int32 Initial = 0) : Count(Initial) {}

    int32 Increment() { return ++Count; }
    int32 Decrement() { return --Count; }
    // These return the value from before.
    int32 Set(int32 Value) { return std::exchange(Count, Value); }
    int32 Add(int32 Amount) { return Set(Count + Amount); }
    int32 Subtract(int32 Amount) { return Add(-Amount); }
    int32 Reset() { return Set(0); }
    int32 GetValue() const { return Count; }

private:
    int32 Count;
};

inline bool IsInGameThread() {
    return true;
}
