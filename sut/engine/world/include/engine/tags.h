// Tags say which use an actor stands for. The engine orders by tag wherever Unreal leaves the order open, so that
// nothing visible depends on which instance serves a use.
#pragma once

#include <cstdint>

#include "engine/acting.h"

class AActor;

namespace poolcheck::engine {

/// Also retags the actor's helpers. From here on the actor no longer follows a creator of its own.
void set_tag(AActor& actor, std::uint32_t tag);

/// An actor spawned in another's birth is that creator's helper and shares its current tag. Any other starts with the
/// tag that was acting when it was spawned.
[[nodiscard]] std::uint32_t tag_of(const AActor& actor);

/// The actor whose tag this one shares, or null.
[[nodiscard]] AActor* creator_of(const AActor& actor);

/// Open one around every call into an actor's game code. It acts as that actor, on its machine and under its tag, and
/// tells the world's net hooks that game code ran. A birth in progress carries on inside it.
class ActorScope {
public:
    explicit ActorScope(const AActor& actor);

private:
    ActingScope scope_;
};

}  // namespace poolcheck::engine
