// On whose behalf game code is running.
#pragma once

#include <cstdint>

class UObject;

namespace poolcheck::engine {

struct Acting {
    int machine = 0;           // 0 is the server or a standalone game; clients count from 1.
    UObject* actor = nullptr;  // Only its identity is used: it may be gone by the time this is read.
    std::uint32_t tag = 0;     // The use that the actor serves; 0 for none.
    bool birth = false;        // From an actor's construction through its BeginPlay, and in all nested in that.
    std::uint64_t serial = 0;  // Set by ActingScope: it rises with each scope opened.

    bool operator==(const Acting&) const = default;
};

namespace detail {
inline Acting current_acting;
inline std::uint64_t birth_draws = 0;
inline std::uint64_t acting_serial = 0;
}  // namespace detail

inline const Acting& acting() {
    return detail::current_acting;
}

inline std::uint64_t last_acting_serial() {
    return detail::acting_serial;
}

// Sets acting() for its lifetime. `birth` is inherited from the enclosing scope. A scope that asks for it starts the
// birth random stream afresh, and hands the enclosing birth's position back when it ends.
class ActingScope {
public:
    explicit ActingScope(const Acting& inner)
        : outer_(acting()), outer_draws_(detail::birth_draws), born_(inner.birth) {
        detail::current_acting = inner;
        detail::current_acting.birth = born_ || outer_.birth;
        detail::current_acting.serial = ++detail::acting_serial;
        if (born_) {
            detail::birth_draws = 0;
        }
    }
    ~ActingScope() {
        detail::current_acting = outer_;
        if (born_) {
            detail::birth_draws = outer_draws_;
        }
    }
    ActingScope(const ActingScope&) = delete;
    ActingScope& operator=(const ActingScope&) = delete;

private:
    Acting outer_;
    std::uint64_t outer_draws_;
    bool born_;
};

}  // namespace poolcheck::engine
