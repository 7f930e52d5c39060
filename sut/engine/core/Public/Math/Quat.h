#pragma once

#include "Math/Rotator.h"

// A * B turns by B first, then by A.
struct FQuat {
    double X = 0;
    double Y = 0;
    double Z = 0;
    double W = 1;

    static const FQuat Identity;

    constexpr FQuat() = default;
    constexpr explicit FQuat(EForceInit Init) : W(Init == ForceInitToZero ? 0 : 1) {}
    constexpr FQuat(double InX, double InY, double InZ, double InW) : X(InX), Y(InY), Z(InZ), W(InW) {}
    FQuat(const FVector& Axis, double Radians);
    explicit FQuat(const FRotator& Rotator) : FQuat(Rotator.Quaternion()) {}
    static FQuat MakeFromEuler(const FVector& Euler) { return FQuat(FRotator::MakeFromEuler(Euler)); }
    static FQuat MakeFromRotator(const FRotator& Rotator) { return FQuat(Rotator); }
    static FQuat FindBetweenVectors(const FVector& From, const FVector& To);
    static FQuat FindBetween(const FVector& From, const FVector& To) { return FindBetweenVectors(From, To); }
    static FQuat FindBetweenNormals(const FVector& From, const FVector& To) { return FindBetweenVectors(From, To); }
    static FQuat Slerp(const FQuat& From, const FQuat& To, double Alpha);

    FQuat operator*(const FQuat& Q) const;
    FQuat& operator*=(const FQuat& Q) { return *this = *this * Q; }
    FVector operator*(const FVector& V) const { return RotateVector(V); }
    FQuat operator*(double Scale) const { return {X * Scale, Y * Scale, Z * Scale, W * Scale}; }
    FQuat operator+(const FQuat& Q) const { return {X + Q.X, Y + Q.Y, Z + Q.Z, W + Q.W}; }
    FQuat operator-(const FQuat& Q) const { return {X - Q.X, Y - Q.Y, Z - Q.Z, W - Q.W}; }
    double operator|(const FQuat& Q) const { return X * Q.X + Y * Q.Y + Z * Q.Z + W * Q.W; }
    bool operator==(const FQuat&) const = default;

    // A quaternion and its negative are the same rotation.
    bool Equals(const FQuat& Q, double Tolerance = UE_KINDA_SMALL_NUMBER) const;
    bool IsIdentity(double Tolerance = UE_SMALL_NUMBER) const { return Equals(FQuat(), Tolerance); }
    bool IsNormalized() const { return FMath::Abs(1 - SizeSquared()) < 0.01; }
    bool ContainsNaN() const { return !FMath::IsFinite(SizeSquared()); }
    double SizeSquared() const { return *this | *this; }
    double Size() const { return FMath::Sqrt(SizeSquared()); }
    FQuat GetNormalized(double Tolerance = UE_SMALL_NUMBER) const;
    void Normalize(double Tolerance = UE_SMALL_NUMBER) { *this = GetNormalized(Tolerance); }
    FQuat Inverse() const { return {-X, -Y, -Z, W}; }

    FVector RotateVector(const FVector& V) const {
        const FVector Axis(X, Y, Z);
        const FVector Twice = (Axis ^ V) * 2;
        return V + Twice * W + (Axis ^ Twice);
    }
    FVector UnrotateVector(const FVector& V) const { return Inverse().RotateVector(V); }
    FVector GetAxisX() const { return RotateVector(FVector::XAxisVector); }
    FVector GetAxisY() const { return RotateVector(FVector::YAxisVector); }
    FVector GetAxisZ() const { return RotateVector(FVector::ZAxisVector); }
    FVector GetForwardVector() const { return GetAxisX(); }
    FVector GetRightVector() const { return GetAxisY(); }
    FVector GetUpVector() const { return GetAxisZ(); }
    FVector Vector() const { return GetAxisX(); }
    double GetAngle() const { return 2 * FMath::Acos(W); }
    FVector GetRotationAxis() const { return FVector(X, Y, Z).GetSafeNormal(UE_SMALL_NUMBER, FVector::XAxisVector); }
    void ToAxisAndAngle(FVector& OutAxis, auto& OutRadians) const {
        OutAxis = GetRotationAxis();
        OutRadians = GetAngle();
    }
    double AngularDistance(const FQuat& Q) const { return FMath::Acos(2 * FMath::Square(*this | Q) - 1); }
    FRotator Rotator() const;
    FVector Euler() const { return Rotator().Euler(); }
    FString ToString() const;
};

inline constexpr FQuat FQuat::Identity{};
