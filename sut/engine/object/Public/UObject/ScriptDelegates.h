// The part of dynamic delegates that needs no signature. They bind UFUNCTIONs by name, and hold their objects weakly.
#pragma once

#include "UObject/Object.h"
#include "UObject/WeakObjectPtr.h"
#include "engine/bindings.h"

class FScriptDelegate {
public:
    /// Stays unbound if the object has no UFUNCTION of that name.
    void BindUFunction(UObject* InObject, FName Name);
    bool IsBound() const { return Function != nullptr && Object.IsValid(); }
    bool IsBoundToObject(const void* Other) const { return Other != nullptr && Other == Object.Get(); }
    UObject* GetUObject() const { return Object.Get(); }
    FName GetFunctionName() const { return Function != nullptr ? FName(Function->name) : FName(); }
    void Unbind() { *this = FScriptDelegate(); }
    void Clear() { Unbind(); }
    bool operator==(const FScriptDelegate& Other) const;

    /// Not in Unreal. `Spelling` is as in "&AMine::OnHit". Fails an ensure if that is no UFUNCTION.
    static FScriptDelegate FromSpelling(UObject* InObject, std::string_view Spelling);
    /// Not in Unreal. Fails a check if unbound, or if the function needs more than `Count` arguments.
    void Call(void* const* Arguments, std::size_t Count, void* Result) const;

private:
    friend class FMulticastScriptDelegate;

    FWeakObjectPtr Object;
    const poolcheck::engine::Function* Function = nullptr;
};

class FMulticastScriptDelegate : public poolcheck::engine::BindingSource {
public:
    FMulticastScriptDelegate() = default;
    FMulticastScriptDelegate(const FMulticastScriptDelegate& Other);
    FMulticastScriptDelegate& operator=(const FMulticastScriptDelegate& Other);
    virtual ~FMulticastScriptDelegate() = default;

    /// A duplicate fails an ensure, and is added all the same.
    void Add(const FScriptDelegate& Delegate);
    void AddUnique(const FScriptDelegate& Delegate);
    /// Removes one entry.
    void Remove(const FScriptDelegate& Delegate);
    void Remove(const UObject* Object, FName FunctionName);
    void RemoveAll(const UObject* Object);
    void Clear() { Entries.clear(); }
    bool Contains(const FScriptDelegate& Delegate) const;
    bool Contains(const UObject* Object, FName FunctionName) const;
    bool IsBound() const;
    TArray<UObject*> GetAllObjects() const;

    void visit_bindings(poolcheck::engine::BindingVisitor Visitor) const override;

protected:
    void CallAll(void* const* Arguments, const poolcheck::engine::Type* const* Types, std::size_t Count) const;

private:
    struct FEntry {
        FScriptDelegate Delegate;
        poolcheck::engine::Acting BoundBy;
    };

    std::vector<FEntry> Entries;
};
