// Map keys that go on telling objects apart after those are destroyed.
#pragma once

#include "UObject/WeakObjectPtrTemplates.h"

template <class T>
class TObjectKey {
public:
    TObjectKey() = default;
    TObjectKey(const T* Object) : Weak(Object) {}
    template <class U>
    TObjectKey(const TObjectPtr<U>& Object) : Weak(Object) {}

    T* ResolveObjectPtr() const { return const_cast<T*>(Weak.Get()); }
    T* ResolveObjectPtrEvenIfGarbage() const { return const_cast<T*>(Weak.Get(true)); }
    T* ResolveObjectPtrEvenIfPendingKill() const { return ResolveObjectPtrEvenIfGarbage(); }

    bool operator==(const TObjectKey& Other) const { return Weak.HasSameIndexAndSerialNumber(Other.Weak); }
    friend uint32 GetTypeHash(const TObjectKey& Key) { return GetTypeHash(Key.Weak); }

private:
    TWeakObjectPtr<const T> Weak;
};

using FObjectKey = TObjectKey<UObject>;
