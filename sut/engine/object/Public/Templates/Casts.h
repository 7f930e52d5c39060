#pragma once

#include "UObject/Class.h"
#include "UObject/ObjectPtr.h"
#include "UObject/WeakObjectPtrTemplates.h"

namespace poolcheck::engine {

template <class To, class From>
using CastResult = std::conditional_t<std::is_const_v<From>, const To, To>;

[[noreturn]] void fail_cast(const UObject* object, const UClass* wanted);

/// The UClass of an object type or of a native interface.
template <class T>
UClass* class_of() {
    if constexpr (std::is_base_of_v<UObject, T>) {
        return T::StaticClass();
    } else {
        return T::UClassType::StaticClass();
    }
}

template <class T>
UObject* as_object(T* pointer) {
    if constexpr (std::is_base_of_v<UObject, T>) {
        return const_cast<std::remove_const_t<T>*>(pointer);
    } else {
        return pointer != nullptr ? pointer->_getUObject() : nullptr;
    }
}

}  // namespace poolcheck::engine

template <class To, class From>
poolcheck::engine::CastResult<To, From>* Cast(From* Source) {
    UObject* Object = poolcheck::engine::as_object(Source);
    if (Object == nullptr) {
        return nullptr;
    }
    poolcheck::engine::refuse_collected(Object);
    if constexpr (std::is_base_of_v<UObject, To>) {
        return Object->IsA(To::StaticClass()) ? static_cast<To*>(Object) : nullptr;
    } else {
        return static_cast<To*>(Object->GetInterfaceAddress(To::UClassType::StaticClass()));
    }
}

template <class To, class From>
poolcheck::engine::CastResult<To, From>* Cast(const TObjectPtr<From>& Source) {
    return Cast<To>(Source.Get());
}

template <class To, class From>
poolcheck::engine::CastResult<To, From>* Cast(const TWeakObjectPtr<From>& Source) {
    return Cast<To>(Source.Get());
}

template <class To, class Pointer>
auto* ExactCast(const Pointer& Source) {
    auto* Result = Cast<To>(Source);
    return Result != nullptr && Result->GetClass() == To::StaticClass() ? Result : nullptr;
}

namespace ECastCheckedType {
enum Type { NullAllowed, NullChecked };
}

template <class To, class Pointer>
auto* CastChecked(const Pointer& Source, ECastCheckedType::Type Check = ECastCheckedType::NullChecked) {
    auto* Result = Cast<To>(Source);
    if (Result == nullptr) {
        const UObject* Object = Cast<UObject>(Source);
        if (Object != nullptr || Check == ECastCheckedType::NullChecked) {
            poolcheck::engine::fail_cast(Object, poolcheck::engine::class_of<To>());
        }
    }
    return Result;
}
