#pragma once

#include "Delegates/SingleDelegate.h"

// A broadcast skips handlers that are removed or whose object is destroyed before their turn. Handlers added during
// it wait for the next one. Binding the same handler twice makes it run twice.
class FMulticastDelegateBase : public poolcheck::engine::BindingSource {
public:
    FMulticastDelegateBase() = default;
    FMulticastDelegateBase(const FMulticastDelegateBase& Other);
    FMulticastDelegateBase& operator=(const FMulticastDelegateBase& Other);
    virtual ~FMulticastDelegateBase();

    bool IsBound() const;
    bool IsBoundToObject(const void* Object) const;
    bool Remove(FDelegateHandle Handle);
    int32 RemoveAll(const void* Object);
    void Clear();

    void visit_bindings(poolcheck::engine::BindingVisitor Visitor) const override;

protected:
    FDelegateHandle AddHandler(const FDelegateBase& Delegate);
    void CallHandlers(TFunctionRef<void(poolcheck::engine::Handler&)> Call) const;

private:
    struct FEntry {
        poolcheck::engine::HandlerRef Bound;  // Null once removed, until no broadcast is running.
        poolcheck::engine::Acting BoundBy;
    };
    struct FBroadcast;

    int32 RemoveWhere(TFunctionRef<bool(const poolcheck::engine::Handler&)> Matches);
    void DropDeadEntries();

    TArray<FEntry> Entries;
    mutable FBroadcast* Running = nullptr;  // The innermost.
};

template <class Signature>
class TMulticastDelegate;

#define POOLCHECK_ADD(Kind)                                                           \
    template <class... Args>                                                          \
    FDelegateHandle Add##Kind(Args&&... Arguments) {                                  \
        return AddHandler(FDelegate::Create##Kind(std::forward<Args>(Arguments)...)); \
    }

template <class... Params>
class TMulticastDelegate<void(Params...)> : public FMulticastDelegateBase {
public:
    using FDelegate = TDelegate<void(Params...)>;

    FDelegateHandle Add(const FDelegate& Delegate) { return AddHandler(FDelegate(Delegate)); }

    // clang-format off
    POOLCHECK_ADD(Lambda)
    POOLCHECK_ADD(Static)
    POOLCHECK_ADD(WeakLambda)
    POOLCHECK_ADD(UObject)
    POOLCHECK_ADD(Raw)
    POOLCHECK_ADD(SP)
    POOLCHECK_ADD(UFunction)
    // clang-format on

    void Broadcast(Params... Arguments) const {
        CallHandlers([&](poolcheck::engine::Handler& Bound) {
            static_cast<poolcheck::engine::TypedHandler<void, Params...>&>(Bound).call(
                static_cast<Params>(Arguments)...);
        });
    }
};

#undef POOLCHECK_ADD
