#pragma once

#include "Templates/SharedPointer.h"
#include "UObject/NameTypes.h"
#include "engine/delegate_handler.h"

class FDelegateBase {
public:
    FDelegateBase() = default;
    FDelegateBase(const FDelegateBase& Other) : Bound(Other.Bound.clone()) {}
    FDelegateBase(FDelegateBase&&) noexcept = default;
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): the clone is made first.
    FDelegateBase& operator=(const FDelegateBase& Other) {
        Bound = Other.Bound.clone();
        return *this;
    }
    FDelegateBase& operator=(FDelegateBase&&) noexcept = default;

    bool IsBound() const { return Bound.is_alive(); }
    bool IsBoundToObject(const void* Object) const { return Bound.get() && Bound->is_bound_to(Object); }
    UObject* GetUObject() const { return Bound.get() ? Bound->info.object.Get() : nullptr; }
    FDelegateHandle GetHandle() const { return Bound.get() ? Bound->info.handle : FDelegateHandle(); }
    void Unbind() { Bound = {}; }

    // Not in Unreal: what is bound, or null, for the engine's timers and multicast delegates.
    const poolcheck::engine::HandlerRef& GetHandler() const { return Bound; }

protected:
    poolcheck::engine::HandlerRef Bound;
};

template <class Signature>
class TDelegate;

// Each BindX takes what CreateX takes. Payload arguments are copied, and passed after the delegate's own.
#define POOLCHECK_BIND(Kind)                                    \
    template <class... Args>                                    \
    void Bind##Kind(Args&&... Arguments) {                      \
        *this = Create##Kind(std::forward<Args>(Arguments)...); \
    }

template <class Result, class... Params>
class TDelegate<Result(Params...)> : public FDelegateBase {
    using FInfo = poolcheck::engine::HandlerInfo;

public:
    using RetValType = Result;

    TDelegate() = default;
    TDelegate(std::nullptr_t) {}

    static TDelegate CreateLambda(auto Callable, auto... Payload) {
        const FInfo Info = Describe(Callable, nullptr, nullptr);
        return Make(Info, poolcheck::engine::AlwaysAlive(), std::move(Callable), std::move(Payload)...);
    }
    static TDelegate CreateStatic(auto Function, auto... Payload) { return CreateLambda(Function, Payload...); }
    static TDelegate CreateWeakLambda(const auto& Object, auto Callable, auto... Payload) {
        const UObjectBase* Owner = poolcheck::engine::raw_pointer(Object);
        const FInfo Info = Describe(Callable, Owner, nullptr);
        return Owner ? Make(Info, poolcheck::engine::AlwaysAlive(), std::move(Callable), Payload...) : TDelegate();
    }
    static TDelegate CreateUObject(const auto& Object, auto Method, auto... Payload) {
        auto* Target = poolcheck::engine::raw_pointer(Object);
        checkf(Target != nullptr, "a delegate was bound to a null object");
        return Make(Describe(Method, Target, nullptr), poolcheck::engine::AlwaysAlive(), Member(Target, Method),
                    Payload...);
    }
    static TDelegate CreateRaw(auto* Target, auto Method, auto... Payload) {
        return Make(Describe(Method, nullptr, Target), poolcheck::engine::AlwaysAlive(), Member(Target, Method),
                    Payload...);
    }
    template <class T, ESPMode Mode>
    static TDelegate CreateSP(const TSharedRef<T, Mode>& Object, auto Method, auto... Payload) {
        T* Target = &Object.Get();
        return Make(Describe(Method, nullptr, Target), TWeakPtr<T>(Object), Member(Target, Method), Payload...);
    }
    template <class T>
    static TDelegate CreateSP(T* Target, auto Method, auto... Payload) {
        return CreateSP(StaticCastSharedRef<T>(Target->AsShared()), Method, Payload...);
    }
    static TDelegate CreateUFunction(const auto& Object, FName Function, auto... Payload) {
        auto* Target = poolcheck::engine::raw_pointer(Object);
        checkf(Target != nullptr, "a delegate was bound to a null object");
        FInfo Info = Describe(Function, Target, nullptr);
        Info.id = {nullptr, {}, Function.View()};
        const auto Call = [Target, Function](auto&&... Arguments) {
            return Target->template CallFunctionByName<Result>(Function, Arguments...);
        };
        return Make(Info, poolcheck::engine::AlwaysAlive(), Call, Payload...);
    }

    // clang-format off
    POOLCHECK_BIND(Lambda)
    POOLCHECK_BIND(Static)
    POOLCHECK_BIND(WeakLambda)
    POOLCHECK_BIND(UObject)
    POOLCHECK_BIND(Raw)
    POOLCHECK_BIND(SP)
    POOLCHECK_BIND(UFunction)
    // clang-format on

    Result Execute(Params... Arguments) const {
        checkf(IsBound(), "an unbound delegate was executed");
        const poolcheck::engine::HandlerRef Running = Bound;
        return static_cast<poolcheck::engine::TypedHandler<Result, Params...>*>(Running.get())
            ->call(std::forward<Params>(Arguments)...);
    }
    bool ExecuteIfBound(Params... Arguments) const {
        if (!IsBound()) {
            return false;
        }
        Execute(std::forward<Params>(Arguments)...);
        return true;
    }

private:
    static FInfo Describe(const auto& Code, const UObjectBase* Object, const void* RawObject) {
        return {poolcheck::engine::identify_handler(Code), Object, RawObject};
    }
    template <class T>
    static auto Member(T* Target, auto Method) {
        return [Target, Method](auto&&... Arguments) -> decltype(auto) {
            return (const_cast<std::remove_const_t<T>*>(Target)->*Method)(
                std::forward<decltype(Arguments)>(Arguments)...);
        };
    }
    template <class Guard, class Callable, class... Extra>
    static TDelegate Make(FInfo Info, Guard Weak, Callable Body, Extra... Payload) {
        if constexpr (sizeof...(Extra) == 0) {
            using FHandler = poolcheck::engine::CallableHandler<Callable, Guard, Result, Params...>;
            TDelegate Made;
            Made.Bound = poolcheck::engine::HandlerRef(new FHandler(Info, std::move(Body), std::move(Weak)));
            return Made;
        } else {
            Info.has_payload = true;
            return Make(Info, std::move(Weak), [Body, Payload...](Params... Arguments) mutable -> decltype(auto) {
                return Body(std::forward<Params>(Arguments)..., Payload...);
            });
        }
    }
};

#undef POOLCHECK_BIND
