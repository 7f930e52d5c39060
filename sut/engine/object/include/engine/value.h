// A copy of any reflected C++ value, which can be compared and printed without knowing its type.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

class UObject;

namespace poolcheck::engine {

struct Type;
struct Value;
using Values = std::vector<Value>;

struct Value {
    enum class Kind : std::uint8_t { none, boolean, integer, real, text, object, list, fields };

    static Value of_bool(bool value);
    static Value of_integer(std::int64_t value);
    static Value of_real(double value);
    static Value of_text(std::string value);
    static Value of_object(UObject* value);
    static Value of_list(Values items);
    /// One item for each of the struct's fields, in the order of `Type::fields`.
    static Value of_fields(Values items);

    Kind kind = Kind::none;
    std::int64_t integer = 0;  ///< Also a boolean, as 0 or 1, and an enumerator.
    double real = 0;
    UObject* object = nullptr;  ///< May dangle: ask `is_collected` before use.
    std::string text;
    Values items;                ///< A map is a list of two-item lists; an optional, a list of at most one item.
    const Type* type = nullptr;  ///< Where it was read from, for field and enumerator names. Not compared.
};

/// A NaN equals a NaN.
bool same_real(double left, double right);

/// Objects compare by address, and reals by `same_real`.
bool operator==(const Value& left, const Value& right);

/// As in `{Count=3, Target=Mine_0, Tags=["a"]}`.
std::string to_string(const Value& value);

}  // namespace poolcheck::engine
