// A view of every entry of every live multicast delegate, native and dynamic.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <typeinfo>

#include "Templates/Function.h"
#include "engine/acting.h"

namespace poolcheck::engine {

// Equal for two bindings of the same code. Good for equality only: it holds addresses.
struct HandlerId {
    const std::type_info* type = nullptr;  // Of the lambda, function pointer or member pointer.
    std::array<std::uintptr_t, 2> code{};  // The pointer's bytes.
    std::string_view function;             // Of a UFUNCTION; the text must last, as FName::View's does.

    bool operator==(const HandlerId&) const = default;
};

struct Binding {
    const void* delegate = nullptr;
    UObject* target = nullptr;  // Null for a lambda, a static function, or a raw or shared object.
    HandlerId handler;
    Acting bound_by;
    const void* raw_target = nullptr;  // The object of AddRaw or AddSP.
    bool has_payload = false;          // Bindings of one handler may differ in their payload on purpose.

    // For people: "OnHit", "a member function of AMine", "a lambda in AMine::BeginPlay()".
    std::string name() const;
};

using BindingVisitor = TFunctionRef<void(const Binding&)>;

// Delegates come in the order in which they were first bound, and their entries oldest first. Entries whose target is
// gone are left out. The visitor must not bind or unbind.
void for_each_binding(BindingVisitor visitor);

// Rises whenever a delegate gains an entry.
std::uint64_t bindings_made();

// The base of a multicast delegate. It calls enlist() when it gains an entry, so that unbound delegates cost nothing.
class BindingSource {
public:
    virtual void visit_bindings(BindingVisitor visitor) const = 0;

protected:
    BindingSource() = default;
    // The place in the list belongs to the address, so it is never copied.
    BindingSource(const BindingSource& /*other*/) {}
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment)
    BindingSource& operator=(const BindingSource& /*other*/) { return *this; }
    ~BindingSource() { delist(); }

    // Both may be called again and again.
    void enlist();
    void delist();

private:
    friend void for_each_binding(BindingVisitor visitor);

    BindingSource* previous_ = nullptr;
    BindingSource* next_ = nullptr;
};

}  // namespace poolcheck::engine
