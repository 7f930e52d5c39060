// What a native delegate holds for one binding.
#pragma once

#include <cstring>
#include <utility>

#include "UObject/WeakObjectPtr.h"
#include "engine/bindings.h"

class FDelegateHandle {
public:
    enum EGenerateNewHandleType { GenerateNewHandle };

    FDelegateHandle() = default;
    explicit FDelegateHandle(EGenerateNewHandleType Generate);

    bool IsValid() const { return Id != 0; }
    void Reset() { Id = 0; }
    bool operator==(const FDelegateHandle&) const = default;
    friend uint32 GetTypeHash(FDelegateHandle Handle) { return static_cast<uint32>(Handle.Id); }

private:
    uint64 Id = 0;
};

namespace poolcheck::engine {

struct HandlerInfo {
    HandlerId id;
    FWeakObjectPtr object;  // Set for a binding that ends with a UObject.
    const void* raw_object = nullptr;
    bool has_payload = false;
    FDelegateHandle handle{FDelegateHandle::GenerateNewHandle};
};

class Handler {
public:
    explicit Handler(const HandlerInfo& described) : info(described) {}
    virtual ~Handler() = default;

    virtual Handler* clone() const = 0;
    virtual bool is_alive() const { return info.object.IsExplicitlyNull() || info.object.IsValid(); }
    bool is_bound_to(const void* object) const;

    HandlerInfo info;
    int references = 0;
};

// A counted reference, which keeps a handler in being while it runs even if it unbinds itself.
class HandlerRef {
public:
    HandlerRef() = default;
    explicit HandlerRef(Handler* handler) : handler_(handler) {
        if (handler_ != nullptr) {
            ++handler_->references;
        }
    }
    HandlerRef(const HandlerRef& other) : HandlerRef(other.handler_) {}
    HandlerRef(HandlerRef&& other) noexcept : handler_(std::exchange(other.handler_, nullptr)) {}
    HandlerRef& operator=(HandlerRef other) noexcept {
        std::swap(handler_, other.handler_);
        return *this;
    }
    ~HandlerRef() {
        if (handler_ != nullptr) {
            release();
        }
    }

    Handler* get() const { return handler_; }
    Handler* operator->() const { return handler_; }
    bool is_alive() const { return handler_ != nullptr && handler_->is_alive(); }
    HandlerRef clone() const { return HandlerRef(handler_ != nullptr ? handler_->clone() : nullptr); }

private:
    void release();

    Handler* handler_ = nullptr;
};

template <class Result, class... Params>
struct TypedHandler : Handler {
    using Handler::Handler;
    virtual Result call(Params... arguments) = 0;
};

struct AlwaysAlive {
    bool IsValid() const { return true; }
};

// `Guard` is a weak pointer to the shared object that the callable needs, if there is one.
template <class Callable, class Guard, class Result, class... Params>
struct CallableHandler final : TypedHandler<Result, Params...> {
    CallableHandler(const HandlerInfo& described, Callable body, Guard weak)
        : TypedHandler<Result, Params...>(described), callable(std::move(body)), guard(std::move(weak)) {}

    Handler* clone() const override {
        if constexpr (std::is_copy_constructible_v<Callable>) {
            return new CallableHandler(this->info, callable, guard);
        } else {
            return const_cast<CallableHandler*>(this);
        }
    }
    bool is_alive() const override { return Handler::is_alive() && guard.IsValid(); }
    Result call(Params... arguments) override {
        return static_cast<Result>(callable(std::forward<Params>(arguments)...));
    }

    Callable callable;
    [[no_unique_address]] Guard guard;
};

template <class Code>
HandlerId identify_handler(const Code& code) {
    HandlerId id{&typeid(Code), {}, {}};
    if constexpr (std::is_pointer_v<Code> || std::is_member_pointer_v<Code>) {
        std::memcpy(id.code.data(), &code, sizeof(Code));
    }
    return id;
}

// Game code passes objects as raw pointers and as TObjectPtr alike.
template <class Pointer>
auto* raw_pointer(const Pointer& pointer) {
    if constexpr (std::is_pointer_v<Pointer>) {
        return pointer;
    } else {
        return pointer.Get();
    }
}

}  // namespace poolcheck::engine
