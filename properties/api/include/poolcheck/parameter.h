// The arguments that steps pass to a scenario's actions, and the values that the search may draw for them.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace poolcheck {

struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
    bool operator==(const Vec3&) const = default;
};

// A word stands for an enumerator, a name, text, or an actor such as target1.
using Literal = std::variant<bool, double, Vec3, std::string>;

struct Range {
    double low = 0;
    double high = 0;
    bool whole = false;
};

struct Parameter {
    std::string name;
    // Never empty, and all of one type. The first is the default, which shrinking moves toward.
    std::vector<Literal> choices;
    // Numbers are also drawn from here.
    std::optional<Range> range;
};

Parameter flag(std::string name);
Parameter number(std::string name, double low, double high);
Parameter whole_number(std::string name, int low, int high);
Parameter one_of(std::string name, std::vector<Literal> choices);

}  // namespace poolcheck
