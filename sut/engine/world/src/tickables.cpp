#include "tickables.h"

#include <algorithm>

#include "Tickable.h"
#include "world_state.h"

namespace poolcheck::engine {
namespace {

struct Tickable {
    FTickableGameObject* self = nullptr;
    const UObject* object = nullptr;  // The same thing as a UObject, once a cast has found one.
};

// In the order of construction. One that is destroyed leaves a null behind, since that can happen in another's tick.
std::vector<Tickable>& all_tickables() {
    static std::vector<Tickable> tickables;
    return tickables;
}

bool ticks_with(Tickable& entry, const UWorld& world) {
    if (entry.object == nullptr) {
        entry.object = dynamic_cast<const UObject*>(entry.self);
    }
    const auto [tickable, object] = entry;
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
                       [&](Tickable& entry) { return ticks_with(entry, world); });
}

void run_tickables(const UWorld& world) {
    std::vector<Tickable>& tickables = all_tickables();
    const std::size_t existing = tickables.size();
    for (std::size_t index = 0; index < std::min(existing, tickables.size()); ++index) {
        FTickableGameObject* tickable = tickables[index].self;
        if (!ticks_with(tickables[index], world)) {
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
    poolcheck::engine::all_tickables().push_back({this});
}

FTickableGameObject::~FTickableGameObject() {
    using poolcheck::engine::Tickable;
    std::vector<Tickable>& Tickables = poolcheck::engine::all_tickables();
    std::replace_if(
        Tickables.begin(), Tickables.end(), [this](const Tickable& Entry) { return Entry.self == this; }, Tickable{});
    while (!Tickables.empty() && Tickables.back().self == nullptr) {
        Tickables.pop_back();
    }
}
