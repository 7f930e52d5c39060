#pragma once

#include <utility>

#include "Misc/AssertionMacros.h"

template <class Signature>
class TFunctionRef;
template <class Signature>
class TFunction;

// Refers to a callable that must outlive it.
template <class Result, class... Params>
class TFunctionRef<Result(Params...)> {
public:
    template <class F>
    requires(!std::is_same_v<std::decay_t<F>, TFunctionRef> && std::is_invocable_r_v<Result, F&, Params...>)
        TFunctionRef(F&& Callable)  // NOLINT(bugprone-forwarding-reference-overload): it is constrained.
        : Target(reinterpret_cast<void*>(const_cast<std::remove_cvref_t<F>*>(&Callable))),
          Call([](void* Erased, Params&&... Args) {
              return static_cast<Result>(
                  (*reinterpret_cast<std::remove_reference_t<F>*>(Erased))(std::forward<Params>(Args)...));
          }) {}

    Result operator()(Params... Args) const { return Call(Target, std::forward<Params>(Args)...); }

private:
    void* Target;
    Result (*Call)(void*, Params&&...);
};

// Owns a callable. One that cannot be copied is accepted too, which makes this serve as TUniqueFunction.
template <class Result, class... Params>
class TFunction<Result(Params...)> {
public:
    TFunction() = default;
    TFunction(std::nullptr_t) {}
    template <class F>
    requires(!std::is_same_v<F, TFunction> && std::is_invocable_r_v<Result, F&, Params...>) TFunction(F Callable) {
        if constexpr (std::is_pointer_v<F>) {
            if (Callable == nullptr) {
                return;
            }
        }
        Held = new THolder<F>(std::move(Callable));
    }
    TFunction(const TFunction& Other) : Held(Other.Held ? Other.Held->Clone() : nullptr) {}
    TFunction(TFunction&& Other) noexcept : Held(std::exchange(Other.Held, nullptr)) {}
    TFunction& operator=(TFunction Other) noexcept {
        std::swap(Held, Other.Held);
        return *this;
    }
    ~TFunction() { delete Held; }

    Result operator()(Params... Args) const {
        checkf(Held, "an unset TFunction was called");
        return Held->Call(std::forward<Params>(Args)...);
    }
    bool IsSet() const { return Held != nullptr; }
    explicit operator bool() const { return IsSet(); }
    bool operator==(std::nullptr_t) const { return !IsSet(); }
    void Reset() { *this = nullptr; }

private:
    struct FHolder {
        virtual ~FHolder() = default;
        virtual FHolder* Clone() const = 0;
        virtual Result Call(Params&&... Args) = 0;
    };

    template <class F>
    struct THolder final : FHolder {
        explicit THolder(F InCallable) : Callable(std::move(InCallable)) {}
        FHolder* Clone() const override {
            if constexpr (std::is_copy_constructible_v<F>) {
                return new THolder(Callable);
            } else {
                checkf(false, "a TUniqueFunction was copied");
            }
        }
        Result Call(Params&&... Args) override { return static_cast<Result>(Callable(std::forward<Params>(Args)...)); }

        F Callable;
    };

    FHolder* Held = nullptr;
};

template <class Signature>
using TUniqueFunction = TFunction<Signature>;
