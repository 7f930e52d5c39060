#include <algorithm>
#include <cstring>

#include "GameFramework/Actor.h"
#include "Net/UnrealNetwork.h"
#include "replicated_actor.h"

namespace poolcheck::engine {

void Shadow::compare(AActor& actor) {
    if (parts_.empty()) {
        add_part(actor, actor.GetClass()->GetDefaultObject());
    }
    add_new_components(actor);
    actor.GatherCurrentMovement();
    IRepChangedPropertyTracker tracker(switched_off_);
    actor.PreReplication(tracker);

    for (Slot& slot : slots_) {
        if (!has_changed(slot)) {
            continue;
        }
        ++slot.version;
        const Field& field = *slot.field;
        if (field.kind != Field::Kind::movement) {
            slot.value = present_value(slot);
        }
        if (field.plain_size != 0) {
            std::memcpy(&parts_[slot.part].bytes[field.shadow_offset], field.bytes(*object_of(slot)), field.plain_size);
        }
    }
}

bool Shadow::is_active(const Slot& slot) const {
    const Field& field = *slot.field;
    if (field.kind == Field::Kind::presence) {
        return true;
    }
    const UObject* object = object_of(slot);
    return object != nullptr && (field.is_active == nullptr || field.is_active(*object)) &&
           std::find(switched_off_.begin(), switched_off_.end(), field.property) == switched_off_.end();
}

bool Shadow::is_default(const Slot& slot) const {
    if (slot.version == 0) {
        return true;
    }
    if (slot.field->kind == Field::Kind::movement) {
        return slot.field->member->equal(object_of(slot), parts_[slot.part].defaults);
    }
    return slot.value == default_of(slot);
}

bool Shadow::has_changed(const Slot& slot) const {
    const Field& field = *slot.field;
    const UObject* object = object_of(slot);
    if (object != nullptr && field.has_bytes(*object, parts_[slot.part].bytes.data() + field.shadow_offset)) {
        return false;
    }
    return is_active(slot) && has_another_value(slot);
}

bool Shadow::has_another_value(const Slot& slot) const {
    const Field& field = *slot.field;
    if (field.kind == Field::Kind::movement) {
        FRepMovement previous;
        std::memcpy(static_cast<void*>(&previous), &parts_[slot.part].bytes[field.shadow_offset], sizeof previous);
        return !field.member->type->equal(&previous, field.bytes(*object_of(slot)));
    }
    const auto differs_from = [&](const Value& earlier) {
        return field.kind == Field::Kind::presence ? present_value(slot) != earlier
                                                   : !field.holds(*object_of(slot), earlier);
    };
    return slot.version == 0 ? differs_from(default_of(slot)) : differs_from(slot.value);
}

Value Shadow::default_of(const Slot& slot) const {
    const Part& part = parts_[slot.part];
    return slot.field->kind == Field::Kind::presence ? Value::of_bool(part.made_by_constructor)
                                                     : slot.field->read(*part.defaults);
}

Value Shadow::present_value(const Slot& slot) const {
    const UObject* object = object_of(slot);
    return slot.field->kind == Field::Kind::presence ? Value::of_bool(object != nullptr) : slot.field->read(*object);
}

void Shadow::add_part(UObject& object, const UObject* constructed_defaults) {
    const Layout& layout = layout_of(*object.GetClass());
    Part& part = parts_.emplace_back(Part{.object = &object, .name = name_of_part(object)});
    part.made_by_constructor = constructed_defaults != nullptr;
    part.defaults = part.made_by_constructor ? constructed_defaults : object.GetClass()->GetDefaultObject();
    part.bytes.resize(layout.shadow_size);
    slots_.reserve(slots_.size() + layout.fields.size());
    for (const Field& field : layout.fields) {
        slots_.push_back({.field = &field, .part = parts_.size() - 1});
        if (field.plain_size != 0) {
            std::memcpy(&part.bytes[field.shadow_offset], field.bytes(*part.defaults), field.plain_size);
        }
    }
}

void Shadow::add_new_components(AActor& actor) {
    for (UActorComponent* component : actor.GetComponents()) {
        const auto is_this = [component](const Part& part) { return part.object.Get() == component; };
        if (component->GetIsReplicated() && std::none_of(parts_.begin(), parts_.end(), is_this)) {
            auto& class_defaults = static_cast<AActor&>(*actor.GetClass()->GetDefaultObject());
            add_part(*component, find_part(class_defaults, component->GetFName()));
        }
    }
}

}  // namespace poolcheck::engine
