// Unreal's shared pointers over the standard library's.
#pragma once

#include <memory>

#include "Misc/AssertionMacros.h"
#include "Templates/TypeHash.h"

enum class ESPMode : uint8 { NotThreadSafe, ThreadSafe, Fast = NotThreadSafe };

namespace poolcheck::engine {

// What TSharedPtr and TSharedRef have in common.
template <class T>
struct SharedOwner {
    T* operator->() const {
        checkf(shared != nullptr, "a null TSharedPtr was dereferenced");
        return shared.get();
    }
    auto& operator*() const { return *operator->(); }
    int32 GetSharedReferenceCount() const { return static_cast<int32>(shared.use_count()); }
    bool IsUnique() const { return shared.use_count() == 1; }
    friend uint32 GetTypeHash(const SharedOwner& Pointer) { return PointerHash(Pointer.shared.get()); }

    std::shared_ptr<T> shared;
};

template <class A, class B>
bool operator==(const SharedOwner<A>& left, const SharedOwner<B>& right) {
    return left.shared == right.shared;
}

template <class T>
bool operator==(const SharedOwner<T>& pointer, std::nullptr_t) {
    return pointer.shared == nullptr;
}

}  // namespace poolcheck::engine

template <class T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedRef : public poolcheck::engine::SharedOwner<T> {
public:
    explicit TSharedRef(std::shared_ptr<T> Pointer) : poolcheck::engine::SharedOwner<T>{std::move(Pointer)} {
        checkf(this->shared != nullptr, "a TSharedRef was made from null");
    }
    template <class U>
    explicit TSharedRef(U* Object) : TSharedRef(std::shared_ptr<T>(Object)) {}
    template <class U, ESPMode M>
    requires std::is_convertible_v<U*, T*> TSharedRef(const TSharedRef<U, M>& Other) : TSharedRef(Other.shared) {}
    // Declared so that a move copies: a reference is never null.
    TSharedRef(const TSharedRef&) = default;
    TSharedRef& operator=(const TSharedRef&) = default;

    T& Get() const { return *this->shared; }
};

template <class T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedPtr : public poolcheck::engine::SharedOwner<T> {
public:
    TSharedPtr() = default;
    TSharedPtr(std::nullptr_t) {}
    template <class U>
    requires std::is_convertible_v<U*, T*> TSharedPtr(std::shared_ptr<U> Pointer)
        : poolcheck::engine::SharedOwner<T>{std::move(Pointer)} {}
    template <class U>
    explicit TSharedPtr(U* Object) : TSharedPtr(Object ? std::shared_ptr<U>(Object) : nullptr) {}
    template <class U>
    requires std::is_convertible_v<U*, T*> TSharedPtr(const poolcheck::engine::SharedOwner<U>& Other)
        : TSharedPtr(Other.shared) {}

    T* Get() const { return this->shared.get(); }
    bool IsValid() const { return Get() != nullptr; }
    explicit operator bool() const { return IsValid(); }
    void Reset() { this->shared.reset(); }
    TSharedRef<T, Mode> ToSharedRef() const { return TSharedRef<T, Mode>(this->shared); }
};

template <class T, ESPMode Mode = ESPMode::ThreadSafe>
class TWeakPtr {
public:
    TWeakPtr() = default;
    TWeakPtr(std::nullptr_t) {}
    template <class U>
    requires std::is_convertible_v<U*, T*> TWeakPtr(const poolcheck::engine::SharedOwner<U>& Owner)
        : Weak(Owner.shared) {}

    TSharedPtr<T, Mode> Pin() const { return Weak.lock(); }
    bool IsValid() const { return !Weak.expired(); }
    bool HasSameObject(const void* Object) const { return Weak.lock().get() == Object; }
    void Reset() { Weak.reset(); }
    bool operator==(const TWeakPtr& Other) const { return Weak.lock() == Other.Weak.lock(); }

private:
    std::weak_ptr<T> Weak;
};

template <class T, ESPMode Mode = ESPMode::ThreadSafe>
class TSharedFromThis : public std::enable_shared_from_this<T> {
public:
    TSharedRef<T, Mode> AsShared() { return TSharedRef<T, Mode>(this->weak_from_this().lock()); }
    TSharedRef<const T, Mode> AsShared() const { return TSharedRef<const T, Mode>(this->weak_from_this().lock()); }
    TWeakPtr<T, Mode> AsWeak() { return TSharedPtr<T, Mode>(this->weak_from_this().lock()); }
    bool DoesSharedInstanceExist() const { return !this->weak_from_this().expired(); }

protected:
    template <class U>
    static TSharedRef<U, Mode> SharedThis(U* This) {
        return TSharedRef<U, Mode>(std::static_pointer_cast<U>(This->AsShared().shared));
    }
};

template <class T, ESPMode Mode = ESPMode::ThreadSafe, class... Args>
TSharedRef<T, Mode> MakeShared(Args&&... Arguments) {
    return TSharedRef<T, Mode>(std::make_shared<T>(std::forward<Args>(Arguments)...));
}

// The result of MakeShareable, which becomes a pointer or a reference as needed.
template <class T>
struct TRawPtrProxy : poolcheck::engine::SharedOwner<T> {
    template <class U, ESPMode Mode>
    operator TSharedRef<U, Mode>() const {
        return TSharedRef<U, Mode>(this->shared);
    }
};

template <class T>
TRawPtrProxy<T> MakeShareable(T* Object) {
    return {{Object ? std::shared_ptr<T>(Object) : nullptr}};
}

template <class To, class From, ESPMode Mode>
TSharedPtr<To, Mode> StaticCastSharedPtr(const TSharedPtr<From, Mode>& Pointer) {
    return std::static_pointer_cast<To>(Pointer.shared);
}

template <class To, class From, ESPMode Mode>
TSharedRef<To, Mode> StaticCastSharedRef(const TSharedRef<From, Mode>& Reference) {
    return TSharedRef<To, Mode>(std::static_pointer_cast<To>(Reference.shared));
}
