#include "engine/class_defaults.h"

#include <algorithm>
#include <cstring>

#include "class_data.h"

namespace poolcheck::engine {
namespace {

// An FName is text, but its own bytes say which.
bool has_parts_elsewhere(const Type& type) {
    return type.container != nullptr || (type.kind == TypeKind::text && !type.is_trivial) ||
           std::any_of(type.fields().begin(), type.fields().end(),
                       [](const Property& field) { return has_parts_elsewhere(*field.type); });
}

// An empty container or string cannot gain anything without its own bytes changing.
bool holds_anything(const Value& value) {
    if (value.kind == Value::Kind::fields) {
        return std::any_of(value.items.begin(), value.items.end(), holds_anything);
    }
    return !value.items.empty() || !value.text.empty();
}

}  // namespace

void build_class_defaults() {
    for (const auto* classes : {&all_classes(), &blueprint_classes()}) {
        for (const UClass* type : *classes) {
            type->GetDefaultObject();
        }
    }
}

DefaultsSnapshot::DefaultsSnapshot(const std::vector<UClass*>& classes) {
    for (const UClass* type : classes) {
        if (UObject* defaults = type->GetDefaultObject()) {
            record(*defaults);
        }
    }
}

void DefaultsSnapshot::record(UObject& object) {
    const char* bytes = reinterpret_cast<const char*>(&object);
    Record added{&object, {bytes, bytes + object.GetClass()->Data.size}, {}, {}};
    for (const Property* property : properties_of(*object.GetClass())) {
        Value value = property->read(&object);
        if (has_parts_elsewhere(*property->type) && holds_anything(value)) {
            added.indirect.push_back(added.values.size());
        }
        added.values.push_back(std::move(value));
    }
    records_.push_back(std::move(added));

    TArray<UObject*> subobjects;
    object.GetDefaultSubobjects(subobjects);
    for (UObject* subobject : subobjects) {
        record(*subobject);
    }
}

bool DefaultsSnapshot::Record::has_same_bytes() const {
    return std::memcmp(static_cast<const void*>(object), bytes.data(), bytes.size()) == 0;
}

std::optional<DefaultsChange> DefaultsSnapshot::change_in(const Record& record) {
    const auto& properties = properties_of(*record.object->GetClass());
    const bool has_same_bytes = record.has_same_bytes();
    for (std::size_t at = 0; at < (has_same_bytes ? record.indirect.size() : properties.size()); ++at) {
        const std::size_t index = has_same_bytes ? record.indirect[at] : at;
        const Property& property = *properties[index];
        if (!property.holds(record.object, record.values[index])) {
            return DefaultsChange{record.object, &property, record.values[index], property.read(record.object)};
        }
    }
    return std::nullopt;
}

std::optional<DefaultsChange> DefaultsSnapshot::first_change() const {
    for (const Record& record : records_) {
        if (auto change = change_in(record)) {
            return change;
        }
    }
    return std::nullopt;
}

void DefaultsSnapshot::restore() const {
    for (const Record& record : records_) {
        if (record.has_same_bytes() && !change_in(record)) {
            continue;
        }
        const auto& properties = properties_of(*record.object->GetClass());
        for (std::size_t index = 0; index < properties.size(); ++index) {
            const Property& property = *properties[index];
            // The bytes also bring back what a Value cannot hold, such as a timer handle.
            if (property.type->is_trivial && !property.is_bit_field()) {
                std::memcpy(property.address(record.object), property.address(record.bytes.data()),
                            property.type->size);
            } else if (!property.holds(record.object, record.values[index])) {
                property.write(record.object, record.values[index]);
            }
        }
    }
}

}  // namespace poolcheck::engine
