// What the harness reads off a class.
#include "engine/classes.h"

#include "Engine/GameInstance.h"
#include "Engine/World.h"
#include "GameFramework/Actor.h"
#include "Subsystems/Subsystem.h"
#include "plan/plan.h"

namespace poolcheck {
namespace {

// A cached pointer to something that outlives every use holds nothing of an earlier one.
bool points_to_a_fixture(const engine::Type& type) {
    if (type.kind != engine::TypeKind::object || type.referenced_class == nullptr) {
        return false;
    }
    const UClass* const referenced = type.referenced_class();
    return referenced != nullptr &&
           (referenced->IsChildOf(USubsystem::StaticClass()) || referenced->IsChildOf(UWorld::StaticClass()) ||
            referenced->IsChildOf(UGameInstance::StaticClass()));
}

}  // namespace

std::string class_name_of(UClass* type) {
    return engine::origin_of(*type).cpp_name;
}

bool is_game_class(const UClass& type) {
    return !engine::origin_of(type).is_engine;
}

std::vector<const engine::Property*> game_members_of(const UClass& type) {
    std::vector<const engine::Property*> members;
    for (const engine::Property* property : engine::properties_of(type)) {
        const engine::TypeKind kind = property->type->kind;
        if (is_game_class(*property->owner) && kind != engine::TypeKind::opaque && kind != engine::TypeKind::event &&
            !points_to_a_fixture(*property->type)) {
            members.push_back(property);
        }
    }
    return members;
}

ClassId ClassTable::id_of(UClass* type) {
    if (const ClassId* known = ids_.Find(type)) {
        return *known;
    }
    model::ClassFacts facts{.name = class_name_of(type)};
    if (type != AActor::StaticClass()) {
        facts.parent = id_of(type->GetSuperClass());
    }
    facts.replicates = GetDefault<AActor>(type)->GetIsReplicated();
    facts.has_hooks = driver_->has_hooks && driver_->has_hooks(type);
    facts.has_adapter = driver_->has_adapter && driver_->has_adapter(type);
    const auto id = static_cast<ClassId>(facts_.size());
    facts_.push_back(std::move(facts));
    ids_.Add(type, id);
    return id;
}

}  // namespace poolcheck
