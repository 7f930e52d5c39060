#pragma once

#include "Templates/UnrealTemplate.h"

namespace poolcheck::engine {

template <class Body>
struct ScopeExit {
    Body body;
    ~ScopeExit() { body(); }
};

struct ScopeExitStart {
    template <class Body>
    ScopeExit<Body> operator+(Body body) const {
        return {std::move(body)};
    }
};

}  // namespace poolcheck::engine

#define ON_SCOPE_EXIT const auto ANONYMOUS_VARIABLE(ScopeExit) = ::poolcheck::engine::ScopeExitStart() + [&]()
