#pragma once

#include "Templates/Casts.h"

class FScriptInterface {
public:
    UObject* GetObject() const { return ObjectPointer; }
    void SetObject(UObject* Object) { ObjectPointer = Object; }
    /// The interface's address always follows from the object.
    void SetInterface(void* /*Interface*/) {}

    bool operator==(const FScriptInterface&) const = default;
    friend uint32 GetTypeHash(const FScriptInterface& Hashed) { return PointerHash(Hashed.ObjectPointer); }

private:
    UObject* ObjectPointer = nullptr;
};

template <class Interface>
class TScriptInterface : public FScriptInterface {
public:
    using InterfaceType = Interface;

    TScriptInterface(std::nullptr_t = nullptr) {}
    template <class T>
    TScriptInterface(T* Source) {
        SetObject(poolcheck::engine::as_object(Source));
    }
    template <class T>
    TScriptInterface(const TObjectPtr<T>& Source) : TScriptInterface(Source.Get()) {}
    template <class Other>
    TScriptInterface(const TScriptInterface<Other>& Source) : FScriptInterface(Source) {}

    Interface* GetInterface() const { return Cast<Interface>(GetObject()); }
    Interface* operator->() const { return GetInterface(); }
    Interface& operator*() const { return *GetInterface(); }
    explicit operator bool() const { return GetInterface() != nullptr; }

    bool operator==(const TScriptInterface& Other) const { return GetObject() == Other.GetObject(); }
};
