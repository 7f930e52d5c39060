// Copying, comparing and visiting typed memory, without Values where that can be helped.
#include <algorithm>
#include <cstring>

#include "storage.h"

namespace poolcheck::engine {
namespace {

void* element_at(const Type& list, const void* value, std::size_t index) {
    return static_cast<char*>(list.container->data(const_cast<void*>(value))) + index * list.element->size;
}

void copy_list(const Type& type, void* target, const void* source) {
    if (type.container->resize != nullptr) {
        type.container->resize(target, type.container->size(source));
    }
    const std::size_t size = std::min(type.container->size(target), type.container->size(source));
    for (std::size_t index = 0; index < size; ++index) {
        type.element->copy(element_at(type, target, index), element_at(type, source, index));
    }
}

void copy_keyed(const Type& type, void* target, const void* source) {
    if (type.container->add == nullptr || target == source) {
        return;
    }
    type.container->clear(target);
    for (const auto [key, element] : entries_of(type, source)) {
        if (void* added = type.container->add(target, key != nullptr ? key : element)) {
            type.element->copy(added, element);
        }
    }
}

bool equal_containers(const Type& type, const void* left, const void* right) {
    const std::size_t size = type.container->size(left);
    if (size != type.container->size(right)) {
        return false;
    }
    if (type.kind != TypeKind::list) {
        return size == 0 || type.read(left) == type.read(right);
    }
    for (std::size_t index = 0; index < size; ++index) {
        if (!type.element->equal(element_at(type, left, index), element_at(type, right, index))) {
            return false;
        }
    }
    return true;
}

bool list_holds(const Type& list, const void* value, const Values& items) {
    bool same = list.container->size(value) == items.size();
    for (std::size_t index = 0; same && index < items.size(); ++index) {
        same = list.element->holds(element_at(list, value, index), items[index]);
    }
    return same;
}

bool is_strong(ReferenceKind kind) {
    return kind == ReferenceKind::pointer || kind == ReferenceKind::subclass || kind == ReferenceKind::interface;
}

}  // namespace

void Type::copy(void* target, const void* source) const {
    if (custom_copy != nullptr) {
        custom_copy(target, source);
    } else if (is_trivial) {
        std::memmove(target, source, size);
    } else if (container != nullptr) {
        (kind == TypeKind::list ? copy_list : copy_keyed)(*this, target, source);
    } else {
        for (const Property& field : fields()) {
            field.copy(target, source);
        }
    }
}

bool Type::equal(const void* left, const void* right) const {
    if (custom_equal != nullptr) {
        return custom_equal(left, right);
    }
    switch (kind) {
        case TypeKind::boolean:
        case TypeKind::integer:
        case TypeKind::enumeration:
            return load_integer(*this, left) == load_integer(*this, right);
        case TypeKind::real:
            return same_real(load_real(*this, left), load_real(*this, right));
        case TypeKind::object:
            return load_object(*this, left) == load_object(*this, right);
        case TypeKind::structure:
            return std::all_of(fields().begin(), fields().end(),
                               [&](const Property& field) { return field.equal(left, right); });
        default:
            return container == nullptr || equal_containers(*this, left, right);
    }
}

bool Type::holds(const void* value, const Value& earlier) const {
    switch (custom_read == nullptr ? kind : TypeKind::opaque) {
        case TypeKind::boolean:
            return earlier.kind == Value::Kind::boolean && (load_integer(*this, value) != 0) == (earlier.integer != 0);
        case TypeKind::integer:
        case TypeKind::enumeration:
            return earlier.kind == Value::Kind::integer && load_integer(*this, value) == earlier.integer;
        case TypeKind::real:
            return earlier.kind == Value::Kind::real && same_real(load_real(*this, value), earlier.real);
        case TypeKind::object:
            return earlier.kind == Value::Kind::object && load_object(*this, value) == earlier.object;
        case TypeKind::structure:
            return earlier.kind == Value::Kind::fields &&
                   std::equal(fields().begin(), fields().end(), earlier.items.begin(), earlier.items.end(),
                              [value](const Property& field, const Value& item) { return field.holds(value, item); });
        case TypeKind::list:
            return earlier.kind == Value::Kind::list && list_holds(*this, value, earlier.items);
        default:
            return read(value) == earlier;
    }
}

// A key is changed in place and keeps its old hash, as it does when Unreal's collector nulls one.
void Type::visit_objects(void* value, ObjectVisitor visit, void* context, bool collector_only) const {
    if (kind == TypeKind::object) {
        UObject* object = collector_only && !is_strong(reference) ? nullptr : load_object(*this, value);
        UObject* replacement = object != nullptr ? visit(object, context) : nullptr;
        if (replacement != object) {
            store_object(*this, value, replacement);
        }
    } else if (container != nullptr) {
        for (const ContainerAccess::Entry& entry : entries_of(*this, value)) {
            if (entry.key != nullptr) {
                key->visit_objects(entry.key, visit, context, collector_only);
            }
            element->visit_objects(entry.element, visit, context, collector_only);
        }
    } else {
        for (const Property& field : fields()) {
            if (!collector_only || field.has(Property::uproperty)) {
                field.type->visit_objects(field.address(value), visit, context, collector_only);
            }
        }
    }
}

void Property::copy(void* target_container, const void* source_container) const {
    if (is_bit_field()) {
        write_bits(address(target_container), read_bits(address(source_container)));
    } else {
        type->copy(address(target_container), address(source_container));
    }
}

bool Property::holds(const void* container, const Value& earlier) const {
    return is_bit_field() ? read(container) == earlier : type->holds(address(container), earlier);
}

bool Property::equal(const void* left_container, const void* right_container) const {
    return is_bit_field() ? read_bits(address(left_container)) == read_bits(address(right_container))
                          : type->equal(address(left_container), address(right_container));
}

}  // namespace poolcheck::engine
