#pragma once

#include "UObject/Class.h"
#include "UObject/ObjectPtr.h"

/// Holds any class, and reads as null unless that is T or derives from it.
template <class T>
class TSubclassOf {
public:
    using ElementType = T;

    TSubclassOf() = default;
    TSubclassOf(UClass* InClass) : Class(InClass) {}
    TSubclassOf(const TObjectPtr<UClass>& InClass) : Class(InClass) {}
    template <class U>
    TSubclassOf(const TSubclassOf<U>& Other) : Class(Other.Get()) {}

    UClass* Get() const { return Class != nullptr && Class->IsChildOf(T::StaticClass()) ? Class : nullptr; }
    UClass* operator*() const { return Get(); }
    UClass* operator->() const { return Get(); }
    operator UClass*() const { return Get(); }
    T* GetDefaultObject() const { return Get() != nullptr ? static_cast<T*>(Class->GetDefaultObject()) : nullptr; }

    friend uint32 GetTypeHash(const TSubclassOf& Hashed) { return PointerHash(Hashed.Class); }

private:
    UClass* Class = nullptr;
};

template <class T>
class TNonNullSubclassOf : public TSubclassOf<T> {
public:
    TNonNullSubclassOf(UClass* InClass) : TSubclassOf<T>(InClass) {
        ensureMsgf(InClass != nullptr, TEXT("a TNonNullSubclassOf was given null"));
    }
    template <class U>
    TNonNullSubclassOf(const TSubclassOf<U>& Other) : TNonNullSubclassOf(Other.Get()) {}
};
