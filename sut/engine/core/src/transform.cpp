#include "Math/Transform.h"

FVector FTransform::GetSafeScaleReciprocal(const FVector& Scale) {
    const auto Reciprocal = [](double Value) { return FMath::IsNearlyZero(Value) ? 0 : 1 / Value; };
    return {Reciprocal(Scale.X), Reciprocal(Scale.Y), Reciprocal(Scale.Z)};
}

FTransform FTransform::operator*(const FTransform& Parent) const {
    return {Parent.Rotation * Rotation, Parent.TransformPosition(Translation), Scale3D * Parent.Scale3D};
}

FTransform FTransform::Inverse() const {
    const FVector Scale = GetSafeScaleReciprocal(Scale3D);
    return {Rotation.Inverse(), Rotation.UnrotateVector(-Translation * Scale), Scale};
}

FTransform FTransform::GetRelativeTransform(const FTransform& Parent) const {
    return {Parent.InverseTransformRotation(Rotation), Parent.InverseTransformPosition(Translation),
            Scale3D * GetSafeScaleReciprocal(Parent.Scale3D)};
}

void FTransform::Blend(const FTransform& From, const FTransform& To, double Alpha) {
    *this = {FQuat::Slerp(From.Rotation, To.Rotation, Alpha), FMath::Lerp(From.Translation, To.Translation, Alpha),
             FMath::Lerp(From.Scale3D, To.Scale3D, Alpha)};
}

bool FTransform::Equals(const FTransform& Other, double Tolerance) const {
    return EqualsNoScale(Other, Tolerance) && Scale3D.Equals(Other.Scale3D, Tolerance);
}

bool FTransform::EqualsNoScale(const FTransform& Other, double Tolerance) const {
    return Translation.Equals(Other.Translation, Tolerance) && Rotation.Equals(Other.Rotation, Tolerance);
}
