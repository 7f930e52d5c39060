#pragma once

#include "UObject/Object.h"
#include "UObject/ObjectPtr.h"
#include "UObject/WeakObjectPtr.h"

// UObject is the first base of every object, so these casts hold also where T is only declared.
template <class T = UObject>
class TWeakObjectPtr {
public:
    using ElementType = T;

    TWeakObjectPtr() = default;
    TWeakObjectPtr(T* Object) : Weak(reinterpret_cast<const UObject*>(Object)) {}
    template <class U, std::enable_if_t<std::is_convertible_v<U*, T*>, int> = 0>
    TWeakObjectPtr(const TObjectPtr<U>& Object) : TWeakObjectPtr(Object.Get()) {}
    template <class U, std::enable_if_t<std::is_convertible_v<U*, T*>, int> = 0>
    TWeakObjectPtr(const TWeakObjectPtr<U>& Other) : Weak(Other.Weak) {}

    T* Get(bool bEvenIfGarbage = false) const { return reinterpret_cast<T*>(Weak.Get(bEvenIfGarbage)); }
    T* GetEvenIfUnreachable() const { return Get(true); }
    T* operator->() const { return Get(); }
    T& operator*() const { return *Get(); }
    bool IsValid(bool bEvenIfGarbage = false, bool /*bThreadsafeTest*/ = false) const {
        return Weak.IsValid(bEvenIfGarbage);
    }
    bool IsStale(bool bIncludingGarbage = true, bool /*bThreadsafeTest*/ = false) const {
        return Weak.IsStale(bIncludingGarbage);
    }
    bool IsExplicitlyNull() const { return Weak.IsExplicitlyNull(); }
    bool HasSameIndexAndSerialNumber(const TWeakObjectPtr& Other) const {
        return Weak.HasSameIndexAndSerialNumber(Other.Weak);
    }
    void Reset() { Weak.Reset(); }

    template <class U>
    bool operator==(const TWeakObjectPtr<U>& Other) const {
        return Weak == Other.Weak;
    }
    template <class U>
    bool operator==(const TObjectPtr<U>& Other) const {
        return *this == Other.Get();
    }
    template <class U>
    bool operator==(U* Other) const {
        return *this == TWeakObjectPtr<U>(Other);
    }
    bool operator==(std::nullptr_t) const { return !IsValid(); }

    friend uint32 GetTypeHash(const TWeakObjectPtr& Hashed) { return GetTypeHash(Hashed.Weak); }

private:
    template <class>
    friend class TWeakObjectPtr;

    FWeakObjectPtr Weak;
};

template <class T>
TWeakObjectPtr(const TObjectPtr<T>&) -> TWeakObjectPtr<T>;

template <class T>
TWeakObjectPtr<T> MakeWeakObjectPtr(T* Object) {
    return Object;
}

template <class T>
TWeakObjectPtr<T> MakeWeakObjectPtr(const TObjectPtr<T>& Object) {
    return Object;
}
