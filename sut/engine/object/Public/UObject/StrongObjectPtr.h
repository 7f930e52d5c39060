#pragma once

#include "UObject/WeakObjectPtrTemplates.h"

/// The collector takes only destroyed objects, so there is nothing for this to keep alive.
template <class T>
class TStrongObjectPtr {
public:
    TStrongObjectPtr(std::nullptr_t = nullptr) {}
    explicit TStrongObjectPtr(T* Object) : Weak(Object) {}

    T* Get() const { return Weak.Get(true); }
    T* operator->() const { return Get(); }
    T& operator*() const { return *Get(); }
    bool IsValid() const { return Get() != nullptr; }
    explicit operator bool() const { return IsValid(); }
    void Reset(T* Object = nullptr) { Weak = Object; }
    bool operator==(const TStrongObjectPtr& Other) const { return Get() == Other.Get(); }

private:
    TWeakObjectPtr<T> Weak;
};
