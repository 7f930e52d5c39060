// Collision settings and Unreal's built-in profiles.
#include "PhysicsEngine/BodyInstance.h"

#include <initializer_list>
#include <vector>

#include "Engine/CollisionProfile.h"

const FName UCollisionProfile::NoCollision_ProfileName("NoCollision");
const FName UCollisionProfile::BlockAll_ProfileName("BlockAll");
const FName UCollisionProfile::BlockAllDynamic_ProfileName("BlockAllDynamic");
const FName UCollisionProfile::PhysicsActor_ProfileName("PhysicsActor");
const FName UCollisionProfile::Pawn_ProfileName("Pawn");
const FName UCollisionProfile::Vehicle_ProfileName("Vehicle");
const FName UCollisionProfile::CustomCollisionProfileName("Custom");

namespace {

struct Profile {
    Profile(const char* profile_name, ECollisionEnabled::Type is_enabled, ECollisionChannel type,
            ECollisionResponse usual,
            std::initializer_list<std::pair<ECollisionChannel, ECollisionResponse>> others = {})
        : name(profile_name), enabled(is_enabled), object_type(type), responses(usual) {
        for (const auto& other : others) {
            responses.SetResponse(other.first, other.second);
        }
    }

    FName name;
    ECollisionEnabled::Type enabled;
    ECollisionChannel object_type;
    FCollisionResponseContainer responses;
};

// The last one also stands in for a profile that a project defines itself.
const std::vector<Profile>& built_in_profiles() {
    using namespace ECollisionEnabled;
    constexpr std::pair unseen(ECC_Visibility, ECR_Ignore);
    constexpr std::pair unfilmed(ECC_Camera, ECR_Ignore);
    static const std::vector<Profile> profiles{
        {"OverlapAllDynamic", QueryOnly, ECC_WorldDynamic, ECR_Overlap},
        {"NoCollision", NoCollision, ECC_WorldStatic, ECR_Block, {unseen, unfilmed}},
        {"BlockAll", QueryAndPhysics, ECC_WorldStatic, ECR_Block},
        {"OverlapAll", QueryOnly, ECC_WorldStatic, ECR_Overlap},
        {"IgnoreOnlyPawn", QueryOnly, ECC_WorldDynamic, ECR_Block, {{ECC_Pawn, ECR_Ignore}, {ECC_Vehicle, ECR_Ignore}}},
        {"OverlapOnlyPawn",
         QueryOnly,
         ECC_WorldDynamic,
         ECR_Block,
         {{ECC_Pawn, ECR_Overlap}, {ECC_Vehicle, ECR_Overlap}, unfilmed}},
        {"Pawn", QueryAndPhysics, ECC_Pawn, ECR_Block, {unseen}},
        {"Spectator", QueryOnly, ECC_Pawn, ECR_Ignore, {{ECC_WorldStatic, ECR_Block}}},
        {"CharacterMesh", QueryOnly, ECC_Pawn, ECR_Block, {{ECC_Pawn, ECR_Ignore}, {ECC_Vehicle, ECR_Ignore}, unseen}},
        {"PhysicsActor", QueryAndPhysics, ECC_PhysicsBody, ECR_Block},
        {"Destructible", QueryAndPhysics, ECC_Destructible, ECR_Block},
        {"InvisibleWall", QueryAndPhysics, ECC_WorldStatic, ECR_Block, {unseen}},
        {"InvisibleWallDynamic", QueryAndPhysics, ECC_WorldDynamic, ECR_Block, {unseen}},
        {"Trigger", QueryOnly, ECC_WorldDynamic, ECR_Overlap, {unseen}},
        {"Ragdoll", QueryAndPhysics, ECC_PhysicsBody, ECR_Block, {{ECC_Pawn, ECR_Ignore}, unseen}},
        {"Vehicle", QueryAndPhysics, ECC_Vehicle, ECR_Block},
        {"UI", QueryOnly, ECC_WorldDynamic, ECR_Overlap, {{ECC_Visibility, ECR_Block}}},
        {"BlockAllDynamic", QueryAndPhysics, ECC_WorldDynamic, ECR_Block},
    };
    return profiles;
}

const Profile& profile_named(FName name) {
    for (const Profile& profile : built_in_profiles()) {
        if (profile.name == name) {
            return profile;
        }
    }
    return built_in_profiles().back();
}

}  // namespace

void FBodyInstance::SetCollisionProfileName(FName InProfileName) {
    CollisionProfileName = InProfileName;
    if (InProfileName.IsNone() || InProfileName == UCollisionProfile::CustomCollisionProfileName) {
        return;
    }
    const Profile& Chosen = profile_named(InProfileName);
    CollisionEnabled = Chosen.enabled;
    ObjectType = Chosen.object_type;
    Responses = Chosen.responses;
}

void FBodyInstance::BecomeCustom() {
    CollisionProfileName = UCollisionProfile::CustomCollisionProfileName;
}

void FBodyInstance::SetCollisionEnabled(ECollisionEnabled::Type NewType, bool /*bUpdatePhysicsFilterData*/) {
    if (CollisionEnabled != NewType) {
        CollisionEnabled = NewType;
        BecomeCustom();
    }
}

void FBodyInstance::SetObjectType(ECollisionChannel Channel) {
    if (ObjectType != Channel) {
        ObjectType = Channel;
        BecomeCustom();
    }
}

void FBodyInstance::SetResponseToChannel(ECollisionChannel Channel, ECollisionResponse NewResponse) {
    FCollisionResponseContainer Changed = Responses;
    Changed.SetResponse(Channel, NewResponse);
    SetResponseToChannels(Changed);
}

void FBodyInstance::SetResponseToAllChannels(ECollisionResponse NewResponse) {
    SetResponseToChannels(FCollisionResponseContainer(NewResponse));
}

void FBodyInstance::SetResponseToChannels(const FCollisionResponseContainer& NewResponses) {
    if (Responses != NewResponses) {
        Responses = NewResponses;
        BecomeCustom();
    }
}
