#pragma once

#include <any>

#include "CoreMinimal.h"
#include "UObject/CoreUObject.h"

/// A value of any USTRUCT type. Reflection and the garbage collector do not look inside.
struct FInstancedStruct {
    template <class T, class... Args>
    static FInstancedStruct Make(Args&&... Arguments) {
        FInstancedStruct Made;
        Made.InitializeAs<T>(std::forward<Args>(Arguments)...);
        return Made;
    }
    template <class T>
    static FInstancedStruct Make(const T& InValue) {
        return Make<T, const T&>(InValue);
    }
    template <class T, class... Args>
    T& InitializeAs(Args&&... Arguments) {
        ScriptStruct = T::StaticStruct();
        AddressIn = [](std::any& Held) -> void* { return std::any_cast<T>(&Held); };
        return Value.emplace<T>(std::forward<Args>(Arguments)...);
    }

    bool IsValid() const { return Value.has_value(); }
    void Reset() { Value.reset(); }
    const UScriptStruct* GetScriptStruct() const { return IsValid() ? ScriptStruct : nullptr; }

    /// Null unless it holds a T or a struct derived from T.
    template <class T>
    T* GetMutablePtr() {
        const bool bHolds = IsValid() && ScriptStruct->IsChildOf(T::StaticStruct());
        return bHolds ? static_cast<T*>(AddressIn(Value)) : nullptr;
    }
    template <class T>
    const T* GetPtr() const {
        return const_cast<FInstancedStruct*>(this)->GetMutablePtr<T>();
    }
    template <class T>
    T& GetMutable() {
        T* Held = GetMutablePtr<T>();
        checkf(Held != nullptr, TEXT("the FInstancedStruct holds no %s"), *T::StaticStruct()->GetName());
        return *Held;
    }
    template <class T>
    const T& Get() const {
        return const_cast<FInstancedStruct*>(this)->GetMutable<T>();
    }

private:
    std::any Value;
    const UScriptStruct* ScriptStruct = nullptr;
    void* (*AddressIn)(std::any& Held) = nullptr;
};
