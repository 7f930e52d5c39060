// Between typed memory and Values.
#include <algorithm>
#include <cmath>

#include "storage.h"

namespace poolcheck::engine {
namespace {

bool is_number(const Value& value) {
    return value.kind == Value::Kind::boolean || value.kind == Value::Kind::integer || value.kind == Value::Kind::real;
}

std::int64_t as_integer(const Type& type, const Value& value) {
    const double limit = 9e18;
    const auto number = value.kind != Value::Kind::real ? value.integer
                        : std::isnan(value.real)        ? 0
                                                 : static_cast<std::int64_t>(std::clamp(value.real, -limit, limit));
    return type.kind == TypeKind::boolean ? static_cast<std::int64_t>(number != 0) : number;
}

Value read_fields(const Type& type, const void* value) {
    Values items;
    items.reserve(type.fields().size());
    for (const Property& field : type.fields()) {
        items.push_back(field.read(value));
    }
    return Value::of_fields(std::move(items));
}

Value read_container(const Type& type, const void* value) {
    Values items;
    for (const auto [key, element] : entries_of(type, value)) {
        items.push_back(key != nullptr ? Value::of_list({type.key->read(key), type.element->read(element)})
                                       : type.element->read(element));
    }
    return Value::of_list(std::move(items));
}

Value read_by_kind(const Type& type, const void* value) {
    switch (type.kind) {
        case TypeKind::boolean:
            return Value::of_bool(load_integer(type, value) != 0);
        case TypeKind::integer:
        case TypeKind::enumeration:
            return Value::of_integer(load_integer(type, value));
        case TypeKind::real:
            return Value::of_real(load_real(type, value));
        case TypeKind::object:
            return Value::of_object(load_object(type, value));
        case TypeKind::structure:
            return read_fields(type, value);
        default:
            return type.container != nullptr ? read_container(type, value) : Value();
    }
}

void write_list(const Type& type, void* target, const Values& items) {
    if (type.container->resize != nullptr) {
        type.container->resize(target, items.size());
    }
    const auto entries = entries_of(type, target);
    for (std::size_t index = 0; index < std::min(entries.size(), items.size()); ++index) {
        type.element->write(entries[index].element, items[index]);
    }
}

void write_keyed(const Type& type, void* target, const Values& items) {
    const bool is_map = type.kind == TypeKind::map;
    const Type& key_type = is_map ? *type.key : *type.element;
    if (!items.empty() && (type.container->add == nullptr || key_type.construct == nullptr)) {
        return;
    }
    type.container->clear(target);
    for (const Value& item : items) {
        if (is_map && item.items.size() != 2) {
            continue;
        }
        const Instance key(key_type);
        key_type.write(key.get(), is_map ? item.items[0] : item);
        if (void* element = type.container->add(target, key.get())) {
            type.element->write(element, item.items[1]);
        }
    }
}

}  // namespace

Value Type::read(const void* value) const {
    Value result = custom_read != nullptr ? custom_read(value) : read_by_kind(*this, value);
    result.type = this;
    return result;
}

void Type::write(void* target, const Value& value) const {
    const bool is_whole = kind == TypeKind::boolean || kind == TypeKind::integer || kind == TypeKind::enumeration;
    if (custom_write != nullptr) {
        custom_write(target, value);
    } else if (is_whole && is_number(value)) {
        store_integer(*this, target, as_integer(*this, value));
    } else if (kind == TypeKind::real && is_number(value)) {
        store_real(*this, target, value.kind == Value::Kind::real ? value.real : static_cast<double>(value.integer));
    } else if (kind == TypeKind::object && value.kind == Value::Kind::object) {
        store_object(*this, target, value.object);
    } else if (kind == TypeKind::structure && value.kind == Value::Kind::fields) {
        for (std::size_t index = 0; index < std::min(fields().size(), value.items.size()); ++index) {
            fields()[index].write(target, value.items[index]);
        }
    } else if (container != nullptr && value.kind == Value::Kind::list) {
        (kind == TypeKind::list ? write_list : write_keyed)(*this, target, value.items);
    }
}

Value Property::read(const void* container) const {
    if (!is_bit_field()) {
        return type->read(address(container));
    }
    const std::int64_t bits = read_bits(address(container));
    return type->kind == TypeKind::boolean ? Value::of_bool(bits != 0) : Value::of_integer(bits);
}

void Property::write(void* container, const Value& value) const {
    if (!is_bit_field()) {
        type->write(address(container), value);
    } else if (is_number(value)) {
        write_bits(address(container), as_integer(*type, value));
    }
}

}  // namespace poolcheck::engine
