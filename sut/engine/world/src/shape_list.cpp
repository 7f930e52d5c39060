#include "shape_list.h"

#include <algorithm>
#include <iterator>

#include "Components/PrimitiveComponent.h"
#include "engine/contact.h"
#include "world_state.h"

namespace poolcheck::engine {
namespace {

bool is_kept_apart(const UPrimitiveComponent* shape) {
    const AActor* owner = shape->GetOwner();
    if (owner == nullptr) {
        return false;
    }
    const AActor* creator = owner->EngineState.creator;
    return (creator != nullptr ? creator : owner)->EngineState.kept_apart;
}

}  // namespace

void keep_apart(AActor& actor) {
    actor.EngineState.kept_apart = true;
    actor.GetWorld()->EngineState->shapes.apartness_changed();
}

void ShapeList::add(UPrimitiveComponent& shape) {
    all_.push_back(&shape);
    is_stale_ = true;
}

void ShapeList::remove(UPrimitiveComponent& shape) {
    std::erase(all_, &shape);
    is_stale_ = true;
}

const std::vector<UPrimitiveComponent*>& ShapeList::met_by(const UPrimitiveComponent& moving) {
    if (!is_kept_apart(&moving)) {
        return all_;
    }
    if (std::exchange(is_stale_, false)) {
        met_by_all_.clear();
        std::remove_copy_if(all_.begin(), all_.end(), std::back_inserter(met_by_all_), is_kept_apart);
    }
    return met_by_all_;
}

}  // namespace poolcheck::engine
