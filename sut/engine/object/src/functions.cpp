// Calling UFUNCTIONs: plain ones, Blueprint events and RPCs.
#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <stdexcept>

#include "engine/builders.h"
#include "engine/diagnostics.h"
#include "engine/events.h"

namespace poolcheck::engine {
namespace {

constexpr std::uint32_t any_event = Function::native_event | Function::implementable_event;

struct SuppliedEvent {
    UClass* type;
    std::string_view name;
    EventBody body;
};

struct EventState {
    std::vector<SuppliedEvent> supplied;
    EventHook* hook = nullptr;
};

EventState& event_state() {
    static EventState state;
    return state;
}

// That of the most derived class, and of two for one class the later.
const EventBody* supplied_body(const UObject& object, const Function& event) {
    const SuppliedEvent* best = nullptr;
    for (const SuppliedEvent& each : event_state().supplied) {
        if (object.IsA(each.type) && each.name == event.name && (best == nullptr || each.type->IsChildOf(best->type))) {
            best = &each;
        }
    }
    return best != nullptr ? &best->body : nullptr;
}

void call_event(const Function& event, UObject& object, void* const* arguments, void* result) {
    EventHook* hook = event_state().hook;
    if (hook != nullptr) {
        hook->event_entered(object, event);
    }
    if (const EventBody* body = supplied_body(object, event)) {
        (*body)(object, arguments, result);
    } else if (event.body != nullptr) {
        event.body(&object, arguments, result);
    }
    if (hook != nullptr) {
        hook->event_left(object, event);
    }
}

bool run_validated(const Function& rpc, UObject& object, void* const* arguments) {
    bool is_valid = true;
    if (rpc.validation != nullptr) {
        rpc.validation(&object, arguments, &is_valid);
    }
    if (is_valid) {
        rpc.body(&object, arguments, nullptr);
    }
    return is_valid;
}

void call_rpc(const Function& rpc, UObject& object, void* const* arguments) {
    Values values;
    values.reserve(rpc.parameters.size());
    for (const Parameter& parameter : rpc.parameters) {
        if (parameter.type->kind == TypeKind::opaque) {
            report_unsupported(std::string("sending the parameter ") + parameter.name + " of the RPC " + rpc.name +
                               ", whose type is not reflected");
        }
        values.push_back(parameter.type->read(arguments[values.size()]));
    }
    if (object.RouteRpc(rpc, values)) {
        run_validated(rpc, object, arguments);
    }
}

bool is_plain_number(const Type& type) {
    return type.kind == TypeKind::boolean || type.kind == TypeKind::integer || type.kind == TypeKind::real;
}

class Arguments {
public:
    Arguments(const Function& function, const Values& values) {
        for (const Parameter& parameter : function.parameters) {
            checkf(parameter.type->construct != nullptr, TEXT("the parameter %s of %s has no default constructor"),
                   parameter.name, function.name);
            void* address = instances_.emplace_back(*parameter.type).get();
            if (addresses_.size() < values.size()) {
                parameter.type->write(address, values[addresses_.size()]);
            }
            addresses_.push_back(address);
        }
    }

    void* const* addresses() const { return addresses_.data(); }

private:
    std::vector<Instance> instances_;
    std::vector<void*> addresses_;
};

}  // namespace

void Function::call(UObject* object, void* const* arguments, void* result_value) const {
    if (has(net)) {
        call_rpc(*this, *object, arguments);
    } else if (has(any_event)) {
        call_event(*this, *object, arguments, result_value);
    } else {
        body(object, arguments, result_value);
    }
}

Value Function::invoke(UObject& object, const Values& arguments, Values* outputs) const {
    // Most getters are of this kind, and they are called after every step.
    if (parameters.empty() && result != nullptr && is_plain_number(*result)) {
        alignas(double) std::array<std::byte, sizeof(double)> number{};
        call(&object, nullptr, number.data());
        return result->read(number.data());
    }
    const Arguments given(*this, arguments);
    std::optional<Instance> returned;
    if (result != nullptr && result->construct != nullptr) {
        returned.emplace(*result);
    }
    call(&object, given.addresses(), returned ? returned->get() : nullptr);
    for (std::size_t index = 0; outputs != nullptr && index < parameters.size(); ++index) {
        if (parameters[index].is_out) {
            outputs->push_back(parameters[index].type->read(given.addresses()[index]));
        }
    }
    return returned ? result->read(returned->get()) : Value();
}

bool Function::receive(UObject& object, const Values& arguments) const {
    return run_validated(*this, object, Arguments(*this, arguments).addresses());
}

void call_by_name(UObject& object, FName name, void* const* arguments, std::size_t count, void* result) {
    const Function& function = object.FindFunctionChecked(name)->Reflected;
    checkf(function.parameters.size() <= count, TEXT("%s was called with too few arguments"), function.name);
    function.call(&object, arguments, result);
}

void execute(const Function& event, const UObject* object, void* const* arguments, void* result) {
    checkf(object != nullptr, TEXT("Execute_%s was given a null object"), event.name);
    checkf(object->GetClass()->ImplementsInterface(event.owner),
           TEXT("Execute_%s was given %s, which does not implement I%s"), event.name, *object->GetName(),
           *event.owner->GetName());
    call_event(event, *const_cast<UObject*>(object), arguments, result);
}

void fail_direct_call(const char* interface_name, const char* event) {
    fail_check("an interface's event is called through Execute_", __FILE__, __LINE__,
               "%s::%s was called directly; call %s::Execute_%s(Object)",
               {interface_name, event, interface_name, event});
}

void set_event_hook(EventHook* hook) {
    event_state().hook = hook;
}

void supply_event_body(UClass* type, std::string_view event, const std::vector<std::size_t>& sizes, EventBody body) {
    const std::string name = std::string(origin_of(*type).cpp_name).append("::").append(event);
    const Function* function = find_function(*type, event);
    if (function == nullptr || !function->has(any_event)) {
        throw std::invalid_argument(name + " is not a BlueprintImplementableEvent or a BlueprintNativeEvent");
    }
    std::vector<std::size_t> wanted{function->result != nullptr ? function->result->size : 0};
    for (const Parameter& parameter : function->parameters) {
        wanted.push_back(parameter.type->size);
    }
    if (sizes != wanted) {
        throw std::invalid_argument("the body given for " + name + " has other parameters or another result than it");
    }
    event_state().supplied.push_back({type, function->name, std::move(body)});
}

void clear_supplied_events() {
    event_state().supplied.clear();
}

}  // namespace poolcheck::engine
