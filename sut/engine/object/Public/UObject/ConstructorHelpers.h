#pragma once

#include "Templates/SubclassOf.h"
#include "UObject/UObjectGlobals.h"

struct ConstructorHelpers {
    template <class T>
    struct FObjectFinder {
        explicit FObjectFinder(const TCHAR* Path) : Object(LoadObject<T>(nullptr, Path)) {}
        bool Succeeded() const { return Object != nullptr; }
        T* Get() const { return Object; }

        TObjectPtr<T> Object;
    };

    template <class T>
    using FObjectFinderOptional = FObjectFinder<T>;

    template <class T>
    struct FClassFinder {
        explicit FClassFinder(const TCHAR* Path) : Class(LoadClass<T>(nullptr, Path)) {}
        bool Succeeded() const { return Class != nullptr; }

        TSubclassOf<T> Class;
    };
};
