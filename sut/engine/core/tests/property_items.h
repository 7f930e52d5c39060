#pragma once

#include <string>

#include "seeded_property.h"

namespace poolcheck {

// Too long for the small-string buffer on some values only, so that a wrong move of either kind shows.
inline std::string text_of(int number) {
    return std::string(number % 2 == 0 ? 1 : 30, 'x') + std::to_string(number);
}

// What a ranged-for meets, since not every iterator of Unreal's is a standard one.
template <class Container>
std::vector<std::string> items_of(const Container& container) {
    std::vector<std::string> items;
    for (const std::string& item : container) {
        items.push_back(item);  // NOLINT(performance-inefficient-vector-operation): each spells its size its own way.
    }
    return items;
}

}  // namespace poolcheck
