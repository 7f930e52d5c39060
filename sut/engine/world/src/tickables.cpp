#include "tickables.h"

#include <algorithm>

#include "Tickable.h"
#include "world_state.h"

namespace poolcheck::engine {
namespace {

// In the order of construction. One that is destroyed leaves a null behind, since that can happen in another's tick.
std::vector<FTickableGameObject*>& all_tickables() {
    static std::vector<FTickableGameObject*> tickables;
    return tickables;
}

bool ticks_with(const FTickableGameObject* tickable, const UWorld& world) {
    const auto* object = dynamic_cast<const UObject*>(tickable);
    if (tickable == nullptr || (object != nullptr && (object->IsTemplate() || !IsValid(object))) ||
        tickable->GetEffectiveTickType() == ETickableTickType::Never) {
        return false;
    }
    const UWorld* own = tickable->GetTickableGameObjectWorld();
    if (own == nullptr && object != nullptr) {
        own = object->GetWorld();
    }
    return own != nullptr ? own == &world : world.EngineState->machine == 0;
}

}  // namespace

bool has_tickables(const UWorld& world) {
    return std::any_of(all_tickables().begin(), all_tickables().end(),
                       [&](const FTickableGameObject* tickable) { return ticks_with(tickable, world); });
}

void run_tickables(const UWorld& world) {
    std::vector<FTickableGameObject*>& tickables = all_tickables();
    const std::size_t existing = tickables.size();
    for (std::size_t index = 0; index < std::min(existing, tickables.size()); ++index) {
        FTickableGameObject* tickable = tickables[index];
        if (!ticks_with(tickable, world)) {
            continue;
        }
        const ActingScope scope = act_as_world(world);
        if (tickable->IsAllowedToTick() &&
            (tickable->GetEffectiveTickType() == ETickableTickType::Always || tickable->IsTickable())) {
            tickable->Tick(seconds_per_frame);
        }
    }
}

}  // namespace poolcheck::engine

FTickableGameObject::FTickableGameObject(ETickableTickType StartingTickType) : TickType(StartingTickType) {
    poolcheck::engine::all_tickables().push_back(this);
}

FTickableGameObject::~FTickableGameObject() {
    std::vector<FTickableGameObject*>& Tickables = poolcheck::engine::all_tickables();
    std::replace(Tickables.begin(), Tickables.end(), this, static_cast<FTickableGameObject*>(nullptr));
    while (!Tickables.empty() && Tickables.back() == nullptr) {
        Tickables.pop_back();
    }
}
