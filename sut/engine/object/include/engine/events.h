// Where Blueprints would plug in: listening to dynamic delegates and giving bodies to events.
#pragma once

#include <functional>
#include <string_view>
#include <type_traits>
#include <utility>

#include "Templates/Function.h"
#include "engine/reflection.h"

namespace poolcheck::engine {

/// Told of every Broadcast of a dynamic multicast delegate before its handlers run, even if it has none.
/// `delegate` equals `Property::address` of the member. The arguments are read only on request, as few broadcasts
/// matter. An empty function turns it off.
using BroadcastHook = std::function<void(const void* delegate, TFunctionRef<Values()> arguments)>;
void set_broadcast_hook(BroadcastHook hook);

/// Told before and after each call of a BlueprintNativeEvent or BlueprintImplementableEvent, Execute_X included.
class EventHook {
public:
    virtual void event_entered(UObject& object, const Function& event) = 0;
    virtual void event_left(UObject& object, const Function& event) = 0;

protected:
    ~EventHook() = default;
};

/// Null turns it off.
void set_event_hook(EventHook* hook);

using EventBody = std::function<void(UObject& self, void* const* arguments, void* result)>;

/// Gives `type` and its subclasses a body for a BlueprintImplementableEvent or BlueprintNativeEvent, of the class or of
/// one of its interfaces. Throws std::invalid_argument if there is no such event or if `sizes`, those of the result
/// (0 for none) and of each parameter, do not fit it.
void supply_event_body(UClass* type, std::string_view event, const std::vector<std::size_t>& sizes, EventBody body);
void clear_supplied_events();

namespace detail {

template <class Body, class Result, class Self, class... Parameters>
void supply_typed_event(UClass* type, std::string_view event, Body body, Result (Body::*)(Self&, Parameters...) const) {
    auto call = [body]<std::size_t... index>(UObject & self, [[maybe_unused]] void* const* arguments,
                                             std::index_sequence<index...>) {
        return body(static_cast<Self&>(self), *static_cast<std::remove_cvref_t<Parameters>*>(arguments[index])...);
    };
    type = type != nullptr ? type : Self::StaticClass();
    constexpr std::index_sequence_for<Parameters...> indices;
    if constexpr (std::is_void_v<Result>) {
        supply_event_body(type, event, {0, sizeof(Parameters)...},
                          [=](UObject& self, void* const* arguments, void*) { call(self, arguments, indices); });
    } else {
        supply_event_body(type, event, {sizeof(Result), sizeof(Parameters)...},
                          [=](UObject& self, void* const* arguments, void* result) {
                              Result value = call(self, arguments, indices);
                              if (result != nullptr) {
                                  *static_cast<Result*>(result) = std::move(value);
                              }
                          });
    }
}

}  // namespace detail

/// As in `supply_event("OnArmed", [](AMine& self, float delay) { ... })`. `type` defaults to the class of `self`.
template <class Body>
void supply_event(std::string_view event, Body body, UClass* type = nullptr) {
    detail::supply_typed_event(type, event, std::move(body), &Body::operator());
}

}  // namespace poolcheck::engine
