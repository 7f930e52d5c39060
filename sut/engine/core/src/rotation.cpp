#include "Math/RotationMatrix.h"

FRotator::FRotator(const FQuat& Quat) : FRotator(Quat.Rotator()) {}

double FRotator::ClampAxis(double Degrees) {
    const double Rest = FMath::Fmod(Degrees, 360.0);
    return Rest < 0 ? Rest + 360 : Rest;
}

double FRotator::NormalizeAxis(double Degrees) {
    const double Rest = FMath::UnwindDegrees(Degrees);
    return Rest == -180 ? 180 : Rest;
}

FVector FRotator::Vector() const {
    const double Up = FMath::DegreesToRadians(Pitch);
    const double Round = FMath::DegreesToRadians(Yaw);
    return {FMath::Cos(Up) * FMath::Cos(Round), FMath::Cos(Up) * FMath::Sin(Round), FMath::Sin(Up)};
}

// Roll comes first, then pitch, then yaw. Pitch and roll turn against the sense of their axes.
FQuat FRotator::Quaternion() const {
    if (*this == ZeroRotator) {
        return FQuat::Identity;
    }
    return FQuat(FVector::ZAxisVector, FMath::DegreesToRadians(Yaw)) *
           FQuat(FVector::YAxisVector, FMath::DegreesToRadians(-Pitch)) *
           FQuat(FVector::XAxisVector, FMath::DegreesToRadians(-Roll));
}

FRotator FRotator::GetInverse() const {
    return Quaternion().Inverse().Rotator();
}

FVector FRotator::RotateVector(const FVector& V) const {
    return Quaternion().RotateVector(V);
}

FVector FRotator::UnrotateVector(const FVector& V) const {
    return Quaternion().UnrotateVector(V);
}

FQuat::FQuat(const FVector& Axis, double Radians) : W(FMath::Cos(Radians / 2)) {
    const double Sine = FMath::Sin(Radians / 2);
    X = Axis.X * Sine;
    Y = Axis.Y * Sine;
    Z = Axis.Z * Sine;
}

FQuat FQuat::FindBetweenVectors(const FVector& From, const FVector& To) {
    const double Lengths = From.Size() * To.Size();
    const double Real = Lengths + (From | To);
    FVector Axis = From ^ To;
    if (Real < 1e-12 * Lengths) {
        // Opposite directions: a half turn about any axis across them.
        FVector Unused;
        From.GetSafeNormal().FindBestAxisVectors(Axis, Unused);
    }
    return FQuat(Axis.X, Axis.Y, Axis.Z, Real).GetNormalized(DBL_MIN);
}

FQuat FQuat::Slerp(const FQuat& From, const FQuat& To, double Alpha) {
    const FQuat Nearer = (From | To) < 0 ? To * -1 : To;
    const double Angle = FMath::Acos(From | Nearer);
    if (Angle < UE_KINDA_SMALL_NUMBER) {
        return (From * (1 - Alpha) + Nearer * Alpha).GetNormalized();
    }
    return (From * FMath::Sin((1 - Alpha) * Angle) + Nearer * FMath::Sin(Alpha * Angle)).GetNormalized(DBL_MIN);
}

FQuat FQuat::operator*(const FQuat& Q) const {
    const FVector Left(X, Y, Z);
    const FVector Right(Q.X, Q.Y, Q.Z);
    const FVector Axis = Right * W + Left * Q.W + (Left ^ Right);
    return {Axis.X, Axis.Y, Axis.Z, W * Q.W - (Left | Right)};
}

bool FQuat::Equals(const FQuat& Q, double Tolerance) const {
    const auto IsSmall = [&](const FQuat& D) {
        return FVector(D.X, D.Y, D.Z).IsNearlyZero(Tolerance) && FMath::IsNearlyZero(D.W, Tolerance);
    };
    return IsSmall(*this - Q) || IsSmall(*this + Q);
}

FQuat FQuat::GetNormalized(double Tolerance) const {
    return SizeSquared() >= Tolerance ? *this * (1 / Size()) : Identity;
}

FRotator FQuat::Rotator() const {
    if (*this == Identity) {
        return FRotator::ZeroRotator;
    }
    const FVector Forward = GetAxisX();
    const FVector Right = GetAxisY();
    if (Forward.Size2D() < 1e-7) {
        // Straight up or down, yaw and roll turn about one axis, and yaw takes it all.
        return {FMath::Sign(Forward.Z) * 90, FMath::RadiansToDegrees(FMath::Atan2(-Right.X, Right.Y)), 0};
    }
    // Subtracting from zero keeps a level rotation's roll from being -0.
    return Forward.Rotation() + FRotator(0, 0, FMath::RadiansToDegrees(FMath::Atan2(0 - Right.Z, GetAxisZ().Z)));
}

namespace {

// Turns `first` onto `first_goal`, then twists about that until `second` is as near to `second_goal` as it can be.
FRotationMatrix align_axes(const FVector& first, const FVector& first_goal, const FVector& second,
                           const FVector& second_goal) {
    const FVector axis = first_goal.GetSafeNormal();
    const FQuat swing = FQuat::FindBetweenVectors(first, axis);
    const FVector swung = swing.RotateVector(second);
    const FVector wanted = FVector::VectorPlaneProject(second_goal, axis).GetSafeNormal(UE_SMALL_NUMBER, swung);
    return FRotationMatrix(FQuat(axis, FMath::Atan2((swung ^ wanted) | axis, swung | wanted)) * swing);
}

}  // namespace

FRotationMatrix FRotationMatrix::MakeFromXZ(const FVector& XAxis, const FVector& ZAxis) {
    return align_axes(FVector::XAxisVector, XAxis, FVector::ZAxisVector, ZAxis);
}

FRotationMatrix FRotationMatrix::MakeFromXY(const FVector& XAxis, const FVector& YAxis) {
    return align_axes(FVector::XAxisVector, XAxis, FVector::YAxisVector, YAxis);
}

FRotationMatrix FRotationMatrix::MakeFromZX(const FVector& ZAxis, const FVector& XAxis) {
    return align_axes(FVector::ZAxisVector, ZAxis, FVector::XAxisVector, XAxis);
}

FRotationMatrix FRotationMatrix::MakeFromZ(const FVector& ZAxis) {
    return FRotationMatrix(FQuat::FindBetweenVectors(FVector::ZAxisVector, ZAxis));
}
