#include "engine/value.h"

#include <array>
#include <charconv>
#include <cmath>

#include "UObject/Object.h"
#include "engine/objects.h"

namespace poolcheck::engine {
namespace {

Value of_kind(Value::Kind kind) {
    Value value;
    value.kind = kind;
    return value;
}

std::string real_text(const Value& value) {
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    // A float's shortest spelling, where its double's would be 0.10000000149011612.
    const bool is_float = value.type != nullptr && value.type->size == sizeof(float);
    return {first, is_float ? std::to_chars(first, last, static_cast<float>(value.real)).ptr
                            : std::to_chars(first, last, value.real).ptr};
}

std::string integer_text(const Value& value) {
    if (value.type != nullptr) {
        for (const Enumerator& enumerator : value.type->enumerators) {
            if (enumerator.value == value.integer) {
                return enumerator.name;
            }
        }
    }
    return std::to_string(value.integer);
}

std::string items_text(const Value& value) {
    const bool has_names =
        value.kind == Value::Kind::fields && value.type != nullptr && value.type->fields().size() == value.items.size();
    std::string text;
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        text += index == 0 ? "" : ", ";
        text += has_names ? std::string(value.type->fields()[index].name) + "=" : "";
        text += to_string(value.items[index]);
    }
    return text;
}

}  // namespace

Value Value::of_bool(bool value) {
    Value result = of_kind(Kind::boolean);
    result.integer = value ? 1 : 0;
    return result;
}

Value Value::of_integer(std::int64_t value) {
    Value result = of_kind(Kind::integer);
    result.integer = value;
    return result;
}

Value Value::of_real(double value) {
    Value result = of_kind(Kind::real);
    result.real = value;
    return result;
}

Value Value::of_text(std::string value) {
    Value result = of_kind(Kind::text);
    result.text = std::move(value);
    return result;
}

Value Value::of_object(UObject* value) {
    Value result = of_kind(Kind::object);
    result.object = value;
    return result;
}

Value Value::of_list(Values items) {
    Value result = of_kind(Kind::list);
    result.items = std::move(items);
    return result;
}

Value Value::of_fields(Values items) {
    Value result = of_kind(Kind::fields);
    result.items = std::move(items);
    return result;
}

bool same_real(double left, double right) {
    return left == right || (std::isnan(left) && std::isnan(right));
}

bool operator==(const Value& left, const Value& right) {
    return left.kind == right.kind && left.integer == right.integer && same_real(left.real, right.real) &&
           left.object == right.object && left.text == right.text && left.items == right.items;
}

std::string to_string(const Value& value) {
    switch (value.kind) {
        case Value::Kind::none:
            return "?";
        case Value::Kind::boolean:
            return value.integer != 0 ? "true" : "false";
        case Value::Kind::integer:
            return integer_text(value);
        case Value::Kind::real:
            return real_text(value);
        case Value::Kind::text:
            return '"' + value.text + '"';
        case Value::Kind::object:
            return value.object == nullptr      ? "null"
                   : is_collected(value.object) ? "a collected object"
                                                : *value.object->GetName();
        case Value::Kind::list:
            return '[' + items_text(value) + ']';
        case Value::Kind::fields:
            return '{' + items_text(value) + '}';
    }
    return {};
}

}  // namespace poolcheck::engine
