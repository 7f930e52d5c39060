#pragma once

#include <utility>

#include "Templates/UnrealTypeTraits.h"

template <class T>
constexpr std::remove_reference_t<T>&& MoveTemp(T&& Value) noexcept {
    return static_cast<std::remove_reference_t<T>&&>(Value);
}

template <class T>
constexpr std::remove_reference_t<T>&& MoveTempIfPossible(T&& Value) noexcept {
    return static_cast<std::remove_reference_t<T>&&>(Value);
}

template <class T>
constexpr T&& Forward(std::remove_reference_t<T>& Value) noexcept {
    return static_cast<T&&>(Value);
}

template <class T>
constexpr T&& Forward(std::remove_reference_t<T>&& Value) noexcept {
    return static_cast<T&&>(Value);
}

template <class T>
T CopyTemp(const T& Value) {
    return Value;
}

template <class T>
constexpr const T& AsConst(T& Value) {
    return Value;
}

template <class To, class From>
constexpr To StaticCast(From&& Value) {
    return static_cast<To>(Value);
}

template <class T>
void Swap(T& A, T& B) {
    std::swap(A, B);
}

template <class T>
void Exchange(T& A, T& B) {
    std::swap(A, B);
}

template <class T = void>
struct TLess {
    bool operator()(const auto& A, const auto& B) const { return A < B; }
};

template <class T = void>
struct TGreater {
    bool operator()(const auto& A, const auto& B) const { return B < A; }
};

class FNoncopyable {
protected:
    FNoncopyable() = default;
    UE_NONCOPYABLE(FNoncopyable)
};

// Holds a variable at a value until the scope ends.
template <class Variable, class Assigned = Variable>
class TGuardValue : FNoncopyable {
public:
    TGuardValue(Variable& InVariable, const Assigned& NewValue) : Guarded(InVariable), Original(InVariable) {
        Guarded = NewValue;
    }
    ~TGuardValue() { Guarded = Original; }

    const Assigned& GetOriginalValue() const { return Original; }

private:
    Variable& Guarded;
    Assigned Original;
};
