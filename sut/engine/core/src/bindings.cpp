#include "engine/bindings.h"

#include <cxxabi.h>

#include <cstdlib>

namespace poolcheck::engine {
namespace {

BindingSource* oldest_source = nullptr;
BindingSource* newest_source = nullptr;
std::uint64_t entries_gained = 0;

std::string demangle(const std::type_info& type) {
    char* text = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
    std::string name = text != nullptr ? text : type.name();
    std::free(text);
    return name;
}

}  // namespace

std::string Binding::name() const {
    if (handler.type == nullptr) {
        return std::string(handler.function);
    }
    const std::string type = demangle(*handler.type);
    if (handler.code == HandlerId().code) {
        // A lambda's type is named after the function round it: "AMine::BeginPlay()::{lambda()#1}", or "...::$_0".
        const std::size_t end = type.rfind(")::");
        return end == std::string::npos ? "a lambda" : "a lambda in " + type.substr(0, end + 1);
    }
    // A member pointer's type reads "void (AMine::*)(int)".
    const std::size_t end = type.find("::*)");
    if (end == std::string::npos) {
        return "a static function";
    }
    const std::size_t start = type.find_last_of("(:", end - 1) + 1;
    return "a member function of " + type.substr(start, end - start);
}

void for_each_binding(BindingVisitor visitor) {
    for (const BindingSource* source = oldest_source; source != nullptr; source = source->next_) {
        source->visit_bindings(visitor);
    }
}

std::uint64_t bindings_made() {
    return entries_gained;
}

void BindingSource::enlist() {
    ++entries_gained;
    if (previous_ != nullptr || oldest_source == this) {
        return;
    }
    previous_ = newest_source;
    (previous_ != nullptr ? previous_->next_ : oldest_source) = this;
    newest_source = this;
}

void BindingSource::delist() {
    if (previous_ == nullptr && oldest_source != this) {
        return;
    }
    (previous_ != nullptr ? previous_->next_ : oldest_source) = next_;
    (next_ != nullptr ? next_->previous_ : newest_source) = previous_;
    previous_ = nullptr;
    next_ = nullptr;
}

}  // namespace poolcheck::engine
