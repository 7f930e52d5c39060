// The text forms of the small value types.
#include "Containers/UnrealString.h"
#include "Math/Color.h"
#include "Math/Transform.h"
#include "Math/Vector2D.h"
#include "Misc/Guid.h"

FString FVector::ToString() const {
    return FString::Printf("X=%.3f Y=%.3f Z=%.3f", X, Y, Z);
}

FString FVector::ToCompactString() const {
    return FString::Printf("V(X=%.2f, Y=%.2f, Z=%.2f)", X, Y, Z);
}

FString FVector2D::ToString() const {
    return FString::Printf("X=%.3f Y=%.3f", X, Y);
}

FString FRotator::ToString() const {
    return FString::Printf("P=%f Y=%f R=%f", Pitch, Yaw, Roll);
}

FString FRotator::ToCompactString() const {
    return FString::Printf("R(P=%.2f, Y=%.2f, R=%.2f)", Pitch, Yaw, Roll);
}

FString FQuat::ToString() const {
    return FString::Printf("X=%.9f Y=%.9f Z=%.9f W=%.9f", X, Y, Z, W);
}

FString FTransform::ToString() const {
    const FRotator Angles = Rotator();
    return FString::Printf("%f,%f,%f|%f,%f,%f|%f,%f,%f", Translation.X, Translation.Y, Translation.Z, Angles.Pitch,
                           Angles.Yaw, Angles.Roll, Scale3D.X, Scale3D.Y, Scale3D.Z);
}

FString FTransform::ToHumanReadableString() const {
    return FString::Printf("Rotation: %s\nTranslation: %s\nScale3D: %s\n", *Rotator().ToString(),
                           *Translation.ToString(), *Scale3D.ToString());
}

FString FColor::ToString() const {
    return FString::Printf("(R=%d,G=%d,B=%d,A=%d)", R, G, B, A);
}

FString FColor::ToHex() const {
    return FString::Printf("%02X%02X%02X%02X", R, G, B, A);
}

FString FLinearColor::ToString() const {
    return FString::Printf("(R=%f,G=%f,B=%f,A=%f)", R, G, B, A);
}

FString FGuid::ToString() const {
    return FString::Printf("%08X%08X%08X%08X", A, B, C, D);
}
