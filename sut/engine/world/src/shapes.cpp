// Sphere, box and capsule components.
#include <algorithm>

#include "Components/BoxComponent.h"
#include "Components/CapsuleComponent.h"
#include "Components/SphereComponent.h"

UShapeComponent::UShapeComponent(const FObjectInitializer& ObjectInitializer) : Super(ObjectInitializer) {
    static const FName OverlapAllDynamic("OverlapAllDynamic");
    BodyInstance.SetCollisionProfileName(OverlapAllDynamic);
    bHiddenInGame = true;
    CollisionState.has_shape = true;
}

FCollisionShape USphereComponent::GetCollisionShape(float Inflation) const {
    return FCollisionShape::MakeSphere(std::max(GetScaledSphereRadius() + Inflation, 0.F));
}

void USphereComponent::SetSphereRadius(float InRadius, bool bUpdateOverlaps) {
    SphereRadius = InRadius;
    OnCollisionSettingsChanged(bUpdateOverlaps);
}

float USphereComponent::GetScaledSphereRadius() const {
    return SphereRadius * static_cast<float>(GetComponentScale().GetAbsMin());
}

FCollisionShape UBoxComponent::GetCollisionShape(float Inflation) const {
    const FVector Extent = GetScaledBoxExtent() + FVector(Inflation, Inflation, Inflation);
    return FCollisionShape::MakeBox(Extent.ComponentMax(FVector::ZeroVector));
}

void UBoxComponent::SetBoxExtent(const FVector& InExtent, bool bUpdateOverlaps) {
    BoxExtent = InExtent;
    OnCollisionSettingsChanged(bUpdateOverlaps);
}

FCollisionShape UCapsuleComponent::GetCollisionShape(float Inflation) const {
    return FCollisionShape::MakeCapsule(std::max(GetScaledCapsuleRadius() + Inflation, 0.F),
                                        GetScaledCapsuleHalfHeight() + Inflation);
}

void UCapsuleComponent::InitCapsuleSize(float InRadius, float InHalfHeight) {
    CapsuleRadius = std::max(InRadius, 0.F);
    CapsuleHalfHeight = std::max(InHalfHeight, CapsuleRadius);
}

void UCapsuleComponent::SetCapsuleSize(float InRadius, float InHalfHeight, bool bUpdateOverlaps) {
    InitCapsuleSize(InRadius, InHalfHeight);
    OnCollisionSettingsChanged(bUpdateOverlaps);
}

void UCapsuleComponent::SetCapsuleRadius(float InRadius, bool bUpdateOverlaps) {
    SetCapsuleSize(InRadius, CapsuleHalfHeight, bUpdateOverlaps);
}

void UCapsuleComponent::SetCapsuleHalfHeight(float InHalfHeight, bool bUpdateOverlaps) {
    SetCapsuleSize(CapsuleRadius, InHalfHeight, bUpdateOverlaps);
}

float UCapsuleComponent::GetScaledCapsuleRadius() const {
    const FVector Scale = GetComponentScale().GetAbs();
    return CapsuleRadius * static_cast<float>(std::min(Scale.X, Scale.Y));
}

float UCapsuleComponent::GetScaledCapsuleHalfHeight() const {
    return CapsuleHalfHeight * static_cast<float>(GetComponentScale().GetAbs().Z);
}
