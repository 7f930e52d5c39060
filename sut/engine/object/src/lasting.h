#pragma once

#include <utility>
#include <vector>

namespace poolcheck::engine {

/// A new T that is never destroyed, so that it serves the destructors of game code's statics too.
template <class T, class... Arguments>
T& make_lasting(Arguments&&... arguments) {
    // Keeps them reachable, or a leak checker would report them.
    static auto& made = *new std::vector<T*>;
    return *made.emplace_back(new T(std::forward<Arguments>(arguments)...));
}

}  // namespace poolcheck::engine
