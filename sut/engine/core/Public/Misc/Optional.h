#pragma once

#include <optional>

#include "Misc/AssertionMacros.h"

struct FNullOpt {};
inline constexpr FNullOpt NullOpt;

template <class T>
class TOptional {
public:
    TOptional() = default;
    TOptional(FNullOpt /*Unset*/) {}
    TOptional(const T& Value) : Held(Value) {}
    TOptional(T&& Value) : Held(std::move(Value)) {}

    bool IsSet() const { return Held.has_value(); }
    explicit operator bool() const { return IsSet(); }
    void Reset() { Held.reset(); }
    template <class... Args>
    T& Emplace(Args&&... Arguments) {
        return Held.emplace(std::forward<Args>(Arguments)...);
    }

    T& GetValue() {
        checkf(IsSet(), "the value of an unset TOptional was read");
        return *Held;
    }
    const T& GetValue() const { return const_cast<TOptional*>(this)->GetValue(); }
    const T& Get(const T& Fallback) const { return IsSet() ? *Held : Fallback; }
    T* GetPtrOrNull() { return IsSet() ? &*Held : nullptr; }
    const T* GetPtrOrNull() const { return IsSet() ? &*Held : nullptr; }
    T& operator*() { return GetValue(); }
    const T& operator*() const { return GetValue(); }
    T* operator->() { return &GetValue(); }
    const T* operator->() const { return &GetValue(); }
    bool operator==(const TOptional& Other) const { return Held == Other.Held; }

private:
    std::optional<T> Held;
};
