// Dynamic delegates, and the macros that declare and bind them.
#pragma once

#include "UObject/ScriptDelegates.h"
#include "engine/type_of.h"

namespace poolcheck::engine {

/// Handlers get a copy of what is passed by const reference, so they may change the original.
template <class T>
using Passed = std::conditional_t<std::is_const_v<std::remove_reference_t<T>>, std::remove_cvref_t<T>, T>;

}  // namespace poolcheck::engine

template <class Result, class... Params>
class TBaseDynamicDelegate : public FScriptDelegate {
public:
    TBaseDynamicDelegate() = default;
    explicit TBaseDynamicDelegate(const FScriptDelegate& Untyped) : FScriptDelegate(Untyped) {}

    Result Execute(poolcheck::engine::Passed<Params>... Arguments) const {
        void* const Addresses[] = {poolcheck::engine::address_of(Arguments)..., nullptr};
        if constexpr (std::is_void_v<Result>) {
            Call(Addresses, sizeof...(Params), nullptr);
        } else {
            std::remove_cvref_t<Result> Value{};
            Call(Addresses, sizeof...(Params), &Value);
            return Value;
        }
    }
    bool ExecuteIfBound(Params... Arguments) const {
        const bool bWasBound = IsBound();
        if (bWasBound) {
            Execute(Arguments...);
        }
        return bWasBound;
    }

    /// Not in Unreal. The member pointer is there only to have its signature checked.
    template <class Pointer, class Class>
    static FScriptDelegate Handler(const Pointer& InObject, Result (Class::* /*Method*/)(Params...),
                                   const char* Spelling) {
        const Class* Target = InObject;
        return FromSpelling(poolcheck::engine::as_object(Target), Spelling);
    }
    template <class Pointer, class Class>
    void BindHandler(const Pointer& InObject, Result (Class::*Method)(Params...), const char* Spelling) {
        FScriptDelegate::operator=(Handler(InObject, Method, Spelling));
    }
};

template <class... Params>
class TBaseDynamicMulticastDelegate : public FMulticastScriptDelegate {
public:
    using FDelegate = TBaseDynamicDelegate<void, Params...>;

    // NOLINTNEXTLINE(performance-unnecessary-value-param)
    void Broadcast(poolcheck::engine::Passed<Params>... Arguments) const {
        void* const Addresses[] = {poolcheck::engine::address_of(Arguments)..., nullptr};
        static const poolcheck::engine::Type* const Types[] = {&poolcheck::engine::type_of<Params>()..., nullptr};
        CallAll(Addresses, Types, sizeof...(Params));
    }

    // Not in Unreal: what the macros below call.
    template <class Pointer, class Class>
    void AddHandler(const Pointer& Object, void (Class::*Method)(Params...), const char* Spelling) {
        Add(FDelegate::Handler(Object, Method, Spelling));
    }
    template <class Pointer, class Class>
    void AddUniqueHandler(const Pointer& Object, void (Class::*Method)(Params...), const char* Spelling) {
        AddUnique(FDelegate::Handler(Object, Method, Spelling));
    }
    template <class Pointer, class Class>
    void RemoveHandler(const Pointer& Object, void (Class::*Method)(Params...), const char* Spelling) {
        Remove(FDelegate::Handler(Object, Method, Spelling));
    }
    template <class Pointer, class Class>
    bool HasHandler(const Pointer& Object, void (Class::*Method)(Params...), const char* Spelling) const {
        return Contains(FDelegate::Handler(Object, Method, Spelling));
    }
};

#define BindDynamic(Object, Method) BindHandler(Object, Method, #Method)
#define AddDynamic(Object, Method) AddHandler(Object, Method, #Method)
#define AddUniqueDynamic(Object, Method) AddUniqueHandler(Object, Method, #Method)
#define RemoveDynamic(Object, Method) RemoveHandler(Object, Method, #Method)
#define IsAlreadyBound(Object, Method) HasHandler(Object, Method, #Method)

// Parameters are listed as "type, name, type, name". These keep the types, each after a comma.
#define POOLCHECK_TYPES_1(Type, Name) , Type
#define POOLCHECK_TYPES_2(Type, Name, ...) , Type POOLCHECK_TYPES_1(__VA_ARGS__)
#define POOLCHECK_TYPES_3(Type, Name, ...) , Type POOLCHECK_TYPES_2(__VA_ARGS__)
#define POOLCHECK_TYPES_4(Type, Name, ...) , Type POOLCHECK_TYPES_3(__VA_ARGS__)
#define POOLCHECK_TYPES_5(Type, Name, ...) , Type POOLCHECK_TYPES_4(__VA_ARGS__)
#define POOLCHECK_TYPES_6(Type, Name, ...) , Type POOLCHECK_TYPES_5(__VA_ARGS__)
#define POOLCHECK_TYPES_7(Type, Name, ...) , Type POOLCHECK_TYPES_6(__VA_ARGS__)
#define POOLCHECK_TYPES_8(Type, Name, ...) , Type POOLCHECK_TYPES_7(__VA_ARGS__)
#define POOLCHECK_TYPES_9(Type, Name, ...) , Type POOLCHECK_TYPES_8(__VA_ARGS__)

#define POOLCHECK_DYNAMIC(Name, ...)                        \
    class Name : public TBaseDynamicDelegate<__VA_ARGS__> { \
    public:                                                 \
        using TBaseDynamicDelegate::TBaseDynamicDelegate;   \
    };
#define POOLCHECK_DYNAMIC_MULTICAST(Name, ...) \
    class Name : public TBaseDynamicMulticastDelegate<__VA_ARGS__> {};

// clang-format off
#define DECLARE_DYNAMIC_DELEGATE(Name) POOLCHECK_DYNAMIC(Name, void)
#define DECLARE_DYNAMIC_DELEGATE_OneParam(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_1(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_TwoParams(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_2(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_ThreeParams(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_3(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_FourParams(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_4(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_FiveParams(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_5(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_SixParams(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_6(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_SevenParams(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_7(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_EightParams(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_8(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_NineParams(Name, ...) POOLCHECK_DYNAMIC(Name, void POOLCHECK_TYPES_9(__VA_ARGS__))

#define DECLARE_DYNAMIC_DELEGATE_RetVal(Result, Name) POOLCHECK_DYNAMIC(Name, Result)
#define DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_1(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_TwoParams(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_2(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_ThreeParams(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_3(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FourParams(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_4(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_FiveParams(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_5(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_SixParams(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_6(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_SevenParams(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_7(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_EightParams(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_8(__VA_ARGS__))
#define DECLARE_DYNAMIC_DELEGATE_RetVal_NineParams(Result, Name, ...) POOLCHECK_DYNAMIC(Name, Result POOLCHECK_TYPES_9(__VA_ARGS__))

#define DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name) POOLCHECK_DYNAMIC_MULTICAST(Name, )
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, Param) POOLCHECK_DYNAMIC_MULTICAST(Name, Type)
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, Type, Param, ...) POOLCHECK_DYNAMIC_MULTICAST(Name, Type POOLCHECK_TYPES_1(__VA_ARGS__))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, Type, Param, ...) POOLCHECK_DYNAMIC_MULTICAST(Name, Type POOLCHECK_TYPES_2(__VA_ARGS__))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, Type, Param, ...) POOLCHECK_DYNAMIC_MULTICAST(Name, Type POOLCHECK_TYPES_3(__VA_ARGS__))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(Name, Type, Param, ...) POOLCHECK_DYNAMIC_MULTICAST(Name, Type POOLCHECK_TYPES_4(__VA_ARGS__))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_SixParams(Name, Type, Param, ...) POOLCHECK_DYNAMIC_MULTICAST(Name, Type POOLCHECK_TYPES_5(__VA_ARGS__))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_SevenParams(Name, Type, Param, ...) POOLCHECK_DYNAMIC_MULTICAST(Name, Type POOLCHECK_TYPES_6(__VA_ARGS__))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_EightParams(Name, Type, Param, ...) POOLCHECK_DYNAMIC_MULTICAST(Name, Type POOLCHECK_TYPES_7(__VA_ARGS__))
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_NineParams(Name, Type, Param, ...) POOLCHECK_DYNAMIC_MULTICAST(Name, Type POOLCHECK_TYPES_8(__VA_ARGS__))

// A sparse delegate only saves memory.
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE(Name, Owner, Member) DECLARE_DYNAMIC_MULTICAST_DELEGATE(Name)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_OneParam(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_TwoParams(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_ThreeParams(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_ThreeParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_FourParams(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_FourParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_FiveParams(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_FiveParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_SixParams(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_SixParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_SevenParams(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_SevenParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_EightParams(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_EightParams(Name, __VA_ARGS__)
#define DECLARE_DYNAMIC_MULTICAST_SPARSE_DELEGATE_NineParams(Name, Owner, Member, ...) DECLARE_DYNAMIC_MULTICAST_DELEGATE_NineParams(Name, __VA_ARGS__)
// clang-format on
