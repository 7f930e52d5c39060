#pragma once

#include "Math/RotationMatrix.h"

// Scales, then rotates, then translates. A * B applies A first, then B.
struct FTransform {
    static const FTransform Identity;

    constexpr FTransform() = default;
    explicit FTransform(const FVector& InTranslation) : Translation(InTranslation) {}
    explicit FTransform(const FQuat& InRotation) : Rotation(InRotation) {}
    explicit FTransform(const FRotator& InRotation) : Rotation(InRotation) {}
    FTransform(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale = FVector::OneVector)
        : Rotation(InRotation), Translation(InTranslation), Scale3D(InScale) {}
    FTransform(const FRotator& InRotation, const FVector& InTranslation, const FVector& InScale = FVector::OneVector)
        : Rotation(InRotation), Translation(InTranslation), Scale3D(InScale) {}

    FVector GetLocation() const { return Translation; }
    FVector GetTranslation() const { return Translation; }
    FQuat GetRotation() const { return Rotation; }
    FRotator Rotator() const { return Rotation.Rotator(); }
    FVector GetScale3D() const { return Scale3D; }
    double GetMaximumAxisScale() const { return Scale3D.GetAbsMax(); }
    double GetMinimumAxisScale() const { return Scale3D.GetAbsMin(); }
    FVector GetUnitAxis(EAxis::Type Axis) const { return FRotationMatrix(Rotation).GetUnitAxis(Axis); }
    void SetLocation(const FVector& Location) { Translation = Location; }
    void SetTranslation(const FVector& Location) { Translation = Location; }
    void AddToTranslation(const FVector& Offset) { Translation += Offset; }
    void SetRotation(const FQuat& InRotation) { Rotation = InRotation; }
    void ConcatenateRotation(const FQuat& Delta) { Rotation *= Delta; }
    void NormalizeRotation() { Rotation.Normalize(); }
    void SetScale3D(const FVector& Scale) { Scale3D = Scale; }
    void MultiplyScale3D(const FVector& Scale) { Scale3D *= Scale; }
    void SetComponents(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale) {
        *this = {InRotation, InTranslation, InScale};
    }
    void SetIdentity() { *this = FTransform(); }

    FVector TransformVectorNoScale(const FVector& V) const { return Rotation.RotateVector(V); }
    FVector TransformVector(const FVector& V) const { return Rotation.RotateVector(V * Scale3D); }
    FVector TransformPosition(const FVector& V) const { return TransformVector(V) + Translation; }
    FVector TransformPositionNoScale(const FVector& V) const { return TransformVectorNoScale(V) + Translation; }
    FQuat TransformRotation(const FQuat& Q) const { return Rotation * Q; }
    FVector InverseTransformVectorNoScale(const FVector& V) const { return Rotation.UnrotateVector(V); }
    FVector InverseTransformVector(const FVector& V) const {
        return Rotation.UnrotateVector(V) * GetSafeScaleReciprocal(Scale3D);
    }
    FVector InverseTransformPosition(const FVector& V) const { return InverseTransformVector(V - Translation); }
    FVector InverseTransformPositionNoScale(const FVector& V) const { return Rotation.UnrotateVector(V - Translation); }
    FQuat InverseTransformRotation(const FQuat& Q) const { return Rotation.Inverse() * Q; }
    static FVector GetSafeScaleReciprocal(const FVector& Scale);

    FTransform operator*(const FTransform& Parent) const;
    FTransform& operator*=(const FTransform& Parent) { return *this = *this * Parent; }
    FTransform Inverse() const;
    // The R for which R * Parent is this.
    FTransform GetRelativeTransform(const FTransform& Parent) const;
    void Blend(const FTransform& From, const FTransform& To, double Alpha);

    bool Equals(const FTransform& Other, double Tolerance = UE_KINDA_SMALL_NUMBER) const;
    bool EqualsNoScale(const FTransform& Other, double Tolerance = UE_KINDA_SMALL_NUMBER) const;
    // Not in Unreal: exact equality.
    bool operator==(const FTransform&) const = default;
    bool ContainsNaN() const { return Rotation.ContainsNaN() || Translation.ContainsNaN() || Scale3D.ContainsNaN(); }
    bool IsValid() const { return !ContainsNaN() && Rotation.IsNormalized(); }
    FString ToString() const;
    FString ToHumanReadableString() const;

    // Public, unlike Unreal's, so that reflection can reach them.
    FQuat Rotation;
    FVector Translation;
    FVector Scale3D{1};
};

inline constexpr FTransform FTransform::Identity{};
