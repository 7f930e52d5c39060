#pragma once

#include <utility>

#include "Misc/AssertionMacros.h"

template <class T>
class TUniquePtr {
public:
    TUniquePtr() = default;
    TUniquePtr(std::nullptr_t) {}
    explicit TUniquePtr(T* Object) : Owned(Object) {}
    TUniquePtr(TUniquePtr&& Other) noexcept : Owned(Other.Release()) {}
    template <class U>
    requires std::is_convertible_v<U*, T*> TUniquePtr(TUniquePtr<U>&& Other) : Owned(Other.Release()) {}
    TUniquePtr& operator=(TUniquePtr&& Other) noexcept {
        Reset(Other.Release());
        return *this;
    }
    ~TUniquePtr() { delete Owned; }

    T* Get() const { return Owned; }
    T* operator->() const { return Owned; }
    T& operator*() const { return *Owned; }
    bool IsValid() const { return Owned != nullptr; }
    explicit operator bool() const { return IsValid(); }
    bool operator==(const TUniquePtr& Other) const { return Owned == Other.Owned; }
    T* Release() { return std::exchange(Owned, nullptr); }
    void Reset(T* Object = nullptr) {
        if (Object != Owned) {
            delete std::exchange(Owned, Object);
        }
    }

private:
    T* Owned = nullptr;
};

template <class T, class... Args>
TUniquePtr<T> MakeUnique(Args&&... Arguments) {
    return TUniquePtr<T>(new T(std::forward<Args>(Arguments)...));
}
