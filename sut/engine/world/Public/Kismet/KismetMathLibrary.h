// Blueprint's names for what FMath and the math types do.
#pragma once

#include "CoreMinimal.h"
#include "UObject/Class.h"

class UKismetMathLibrary {
public:
    static FRotator FindLookAtRotation(const FVector& Start, const FVector& Target) {
        return (Target - Start).Rotation();
    }
    static FRotator MakeRotFromX(const FVector& X) { return X.Rotation(); }
    static FRotator MakeRotFromZ(const FVector& Z) { return FRotationMatrix::MakeFromZ(Z).Rotator(); }
    static FRotator MakeRotator(float Roll, float Pitch, float Yaw) { return {Pitch, Yaw, Roll}; }
    static FTransform MakeTransform(const FVector& Location, const FRotator& Rotation,
                                    const FVector& Scale = FVector::OneVector) {
        return {Rotation, Location, Scale};
    }
    static FVector GetForwardVector(const FRotator& Rotation) { return Rotation.Vector(); }
    static FVector GetRightVector(const FRotator& Rotation) { return Rotation.Quaternion().GetRightVector(); }
    static FVector GetUpVector(const FRotator& Rotation) { return Rotation.Quaternion().GetUpVector(); }
    static FVector GetDirectionUnitVector(const FVector& From, const FVector& To) {
        return (To - From).GetSafeNormal();
    }
    static double Vector_Distance(const FVector& A, const FVector& B) { return FVector::Dist(A, B); }
    static double MapRangeClamped(double Value, double InLow, double InHigh, double OutLow, double OutHigh) {
        return FMath::GetMappedRangeValueClamped({InLow, InHigh}, {OutLow, OutHigh}, Value);
    }
    static bool ClassIsChildOf(const UClass* Class, const UClass* Parent) {
        return Class != nullptr && Class->IsChildOf(Parent);
    }

    static double GetPI() { return UE_DOUBLE_PI; }
    static double Sin(double Radians) { return FMath::Sin(Radians); }
    static double Cos(double Radians) { return FMath::Cos(Radians); }
    static double DegSin(double Degrees) { return Sin(FMath::DegreesToRadians(Degrees)); }
    static double DegCos(double Degrees) { return Cos(FMath::DegreesToRadians(Degrees)); }
    static double Sqrt(double Value) { return FMath::Sqrt(Value); }
    static double Abs(double Value) { return FMath::Abs(Value); }
    static double Lerp(double A, double B, double Alpha) { return FMath::Lerp(A, B, Alpha); }
    static double FClamp(double Value, double Min, double Max) { return FMath::Clamp(Value, Min, Max); }
    static int32 Clamp(int32 Value, int32 Min, int32 Max) { return FMath::Clamp(Value, Min, Max); }
    static int32 FFloor(double Value) { return static_cast<int32>(FMath::FloorToInt(Value)); }
    static int32 FCeil(double Value) { return static_cast<int32>(FMath::CeilToInt(Value)); }
    static int32 Round(double Value) { return static_cast<int32>(FMath::RoundToInt(Value)); }
    static double VSize(const FVector& Vector) { return Vector.Size(); }
    static FVector Normal(const FVector& Vector) { return Vector.GetSafeNormal(); }
    static FVector VLerp(const FVector& A, const FVector& B, float Alpha) { return FMath::Lerp(A, B, Alpha); }
    static FRotator Conv_VectorToRotator(const FVector& Vector) { return Vector.Rotation(); }
    static FVector RotateAngleAxis(const FVector& Vector, float Degrees, const FVector& Axis) {
        return Vector.RotateAngleAxis(Degrees, Axis.GetSafeNormal());
    }

    static bool RandomBool() { return FMath::RandBool(); }
    static double RandomFloat() { return FMath::FRand(); }
    static double RandomFloatInRange(double Min, double Max) { return FMath::FRandRange(Min, Max); }
    static int32 RandomIntegerInRange(int32 Min, int32 Max) { return FMath::RandRange(Min, Max); }
    static FVector RandomUnitVector() { return FMath::VRand(); }
    static FVector RandomUnitVectorInConeInDegrees(const FVector& Direction, float HalfAngle) {
        return FMath::VRandCone(Direction, FMath::DegreesToRadians(HalfAngle));
    }
    static FVector RandomPointInBoundingBox(const FVector& Center, const FVector& HalfSize) {
        return FMath::RandPointInBox(FBox(Center - HalfSize, Center + HalfSize));
    }
};
