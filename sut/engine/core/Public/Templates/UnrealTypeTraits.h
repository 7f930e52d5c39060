// Unreal's spellings of the standard type traits.
#pragma once

#include <type_traits>

#include "CoreTypes.h"

template <bool bValue>
struct TBoolConstant {
    static constexpr bool Value = bValue;
};

template <class Derived, class Base>
struct TIsDerivedFrom : TBoolConstant<std::is_base_of_v<Base, Derived>> {
    static constexpr bool IsDerived = std::is_base_of_v<Base, Derived>;
};

// clang-format off
template <class From, class To> using TPointerIsConvertibleFromTo = TBoolConstant<std::is_convertible_v<From*, To*>>;
template <class A, class B> using TIsSame = TBoolConstant<std::is_same_v<A, B>>;
template <class T> using TIsAbstract = TBoolConstant<std::is_abstract_v<T>>;
template <class T> using TIsArithmetic = TBoolConstant<std::is_arithmetic_v<T>>;
template <class T> using TIsClass = TBoolConstant<std::is_class_v<T>>;
template <class T> using TIsConst = TBoolConstant<std::is_const_v<T>>;
template <class T> using TIsEnum = TBoolConstant<std::is_enum_v<T>>;
template <class T> using TIsFloatingPoint = TBoolConstant<std::is_floating_point_v<T>>;
template <class T> using TIsIntegral = TBoolConstant<std::is_integral_v<T>>;
template <class T> using TIsPointer = TBoolConstant<std::is_pointer_v<T>>;
template <class... Traits> using TAnd = TBoolConstant<(Traits::Value && ...)>;
template <class... Traits> using TOr = TBoolConstant<(Traits::Value || ...)>;
template <class Trait> using TNot = TBoolConstant<!Trait::Value>;

template <class T> struct TIdentity { using Type = T; };
template <class T> using TDecay = TIdentity<std::decay_t<T>>;
template <class T> using TRemoveConst = TIdentity<std::remove_const_t<T>>;
template <class T> using TRemovePointer = TIdentity<std::remove_pointer_t<T>>;
template <class T> using TRemoveReference = TIdentity<std::remove_reference_t<T>>;

template <bool bCondition, class Result = void> struct TEnableIf {};
template <class Result> struct TEnableIf<true, Result> { using Type = Result; };
// clang-format on

#define UE_REQUIRES(...) , std::enable_if_t<(__VA_ARGS__), int> = 0
