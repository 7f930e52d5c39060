#pragma once

#include "UObject/UObjectGlobals.h"

/// Walks the live objects of a class as they are when it is made, oldest first; for UClass, the classes by name.
template <class T>
class TObjectIterator {
public:
    TObjectIterator() {
        if constexpr (std::is_same_v<T, UClass>) {
            TArray<UClass*> Classes{UObject::StaticClass()};
            GetDerivedClasses(UObject::StaticClass(), Classes);
            Objects = Classes;
        } else {
            GetObjectsOfClass(T::StaticClass(), Objects);
        }
    }

    explicit operator bool() const { return Index < Objects.Num(); }
    void operator++() { ++Index; }
    T* operator*() const { return static_cast<T*>(Objects[Index]); }
    T* operator->() const { return **this; }

private:
    TArray<UObject*> Objects;
    int32 Index = 0;
};
