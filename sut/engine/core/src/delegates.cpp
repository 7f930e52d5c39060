#include "Delegates/MulticastDelegate.h"
#include "engine/assumptions.h"
#include "engine/broadcast_hook.h"

namespace poolcheck::engine {
namespace {

NativeBroadcastHook* broadcast_hook = nullptr;
uint64 last_delegate_handle = 0;

}  // namespace

NativeBroadcastHook* set_native_broadcast_hook(NativeBroadcastHook* hook) {
    return std::exchange(broadcast_hook, hook);
}

bool Handler::is_bound_to(const void* object) const {
    return object != nullptr && (object == info.raw_object || object == info.object.Get(true));
}

void HandlerRef::release() {
    if (--handler_->references == 0) {
        delete handler_;
    }
}

}  // namespace poolcheck::engine

FDelegateHandle::FDelegateHandle(EGenerateNewHandleType /*Generate*/) : Id(++poolcheck::engine::last_delegate_handle) {}

// One running broadcast. It outlives the delegate if a handler destroys that.
struct FMulticastDelegateBase::FBroadcast {
    explicit FBroadcast(const FMulticastDelegateBase& InDelegate)
        : Delegate(&InDelegate), Outer(std::exchange(InDelegate.Running, this)) {}
    UE_NONCOPYABLE(FBroadcast)
    ~FBroadcast() {
        if (Delegate != nullptr) {
            Delegate->Running = Outer;
        }
    }

    const FMulticastDelegateBase* Delegate;
    FBroadcast* Outer;
};

FMulticastDelegateBase::FMulticastDelegateBase(const FMulticastDelegateBase& Other) : BindingSource(Other) {
    *this = Other;
}

FMulticastDelegateBase& FMulticastDelegateBase::operator=(const FMulticastDelegateBase& Other) {
    if (this != &Other) {
        Clear();
        for (const FEntry& Entry : Other.Entries) {
            Entries.Add({Entry.Bound.clone(), Entry.BoundBy});
            enlist();
        }
    }
    return *this;
}

FMulticastDelegateBase::~FMulticastDelegateBase() {
    for (FBroadcast* Broadcast = Running; Broadcast != nullptr; Broadcast = Broadcast->Outer) {
        Broadcast->Delegate = nullptr;
    }
}

bool FMulticastDelegateBase::IsBound() const {
    return Entries.ContainsByPredicate([](const FEntry& Entry) { return Entry.Bound.is_alive(); });
}

bool FMulticastDelegateBase::IsBoundToObject(const void* Object) const {
    return Entries.ContainsByPredicate(
        [&](const FEntry& Entry) { return Entry.Bound.is_alive() && Entry.Bound->is_bound_to(Object); });
}

bool FMulticastDelegateBase::Remove(FDelegateHandle Handle) {
    bool bFound = false;
    // Copies of one delegate share a handle, and only the first goes.
    return RemoveWhere([&](const auto& Bound) { return Bound.info.handle == Handle && !std::exchange(bFound, true); }) >
           0;
}

int32 FMulticastDelegateBase::RemoveAll(const void* Object) {
    return RemoveWhere([&](const auto& Bound) { return Bound.is_bound_to(Object); });
}

void FMulticastDelegateBase::Clear() {
    RemoveWhere([](const auto& /*Bound*/) { return true; });
}

void FMulticastDelegateBase::visit_bindings(poolcheck::engine::BindingVisitor Visitor) const {
    for (const FEntry& Entry : Entries) {
        if (Entry.Bound.is_alive()) {
            const poolcheck::engine::HandlerInfo& Info = Entry.Bound->info;
            Visitor({this, Info.object.Get(), Info.id, Entry.BoundBy, Info.raw_object, Info.has_payload});
        }
    }
}

FDelegateHandle FMulticastDelegateBase::AddHandler(const FDelegateBase& Delegate) {
    if (Delegate.IsBound()) {
        DropDeadEntries();
        Entries.Add({Delegate.GetHandler(), poolcheck::engine::acting()});
        enlist();
    }
    return Delegate.GetHandle();
}

void FMulticastDelegateBase::CallHandlers(TFunctionRef<void(poolcheck::engine::Handler&)> Call) const {
    using namespace poolcheck::engine;
    NativeBroadcastHook* const Hook = broadcast_hook;
    if (Hook != nullptr) {
        Hook->broadcast_entered(this);
    }
    if (const int32 Count = Entries.Num(); Count > 0) {
        const FBroadcast Broadcast(*this);
        const bool bNewestFirst = assume(Assumption::newest_handler_first);
        for (int32 Step = 0; Step < Count && Broadcast.Delegate != nullptr; ++Step) {
            const HandlerRef Bound = Entries[bNewestFirst ? Count - 1 - Step : Step].Bound;
            if (Bound.is_alive()) {
                Call(*Bound.get());
            }
        }
    }
    if (Hook != nullptr) {
        Hook->broadcast_left(this);
    }
}

int32 FMulticastDelegateBase::RemoveWhere(TFunctionRef<bool(const poolcheck::engine::Handler&)> Matches) {
    int32 Removed = 0;
    for (FEntry& Entry : Entries) {
        if (Entry.Bound.get() != nullptr && Matches(*Entry.Bound.get())) {
            Entry.Bound = {};
            ++Removed;
        }
    }
    DropDeadEntries();
    return Removed;
}

// A running broadcast goes by index, so nothing may shift under it.
void FMulticastDelegateBase::DropDeadEntries() {
    if (Running == nullptr) {
        Entries.RemoveAll([](const FEntry& Entry) { return !Entry.Bound.is_alive(); });
    }
    if (Entries.IsEmpty()) {
        delist();
    }
}
