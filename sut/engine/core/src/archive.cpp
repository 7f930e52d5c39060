#include "Serialization/Archive.h"

#include "Math/Vector2D.h"
#include "engine/diagnostics.h"

void FArchive::SerializeBits(void* Bits, int64 Count) {
    Serialize(Bits, (Count + 7) / 8);
    if (IsLoading() && Count % 8 != 0) {
        static_cast<uint8*>(Bits)[Count / 8] &= (1U << Count % 8) - 1;
    }
}

void FArchive::SerializeInt(uint32& Value, uint32 Limit) {
    if (IsSaving() && Value >= Limit) {
        SetError();
    }
    Serialize(&Value, sizeof(Value));
}

FArchive& FArchive::operator<<(UObject*& /*Object*/) {
    poolcheck::engine::report_unsupported("an object reference in an FArchive");
    return *this;
}

FArchive& operator<<(FArchive& Ar, FString& String) {
    TArray<TCHAR> Chars(*String, String.Len());
    Ar << Chars;
    String = Chars.IsEmpty() ? FString() : FString(Chars.Num(), Chars.GetData());
    return Ar;
}

FArchive& operator<<(FArchive& Ar, FName& Name) {
    FString Text = Name.ToString();
    Ar << Text;
    Name = FName(Text);
    return Ar;
}

FArchive& operator<<(FArchive& Ar, FGuid& Guid) {
    return Ar << Guid.A << Guid.B << Guid.C << Guid.D;
}

FArchive& operator<<(FArchive& Ar, FVector& Vector) {
    return Ar << Vector.X << Vector.Y << Vector.Z;
}

FArchive& operator<<(FArchive& Ar, FVector2D& Vector) {
    return Ar << Vector.X << Vector.Y;
}

FArchive& operator<<(FArchive& Ar, FRotator& Rotator) {
    return Ar << Rotator.Pitch << Rotator.Yaw << Rotator.Roll;
}

FArchive& operator<<(FArchive& Ar, FQuat& Quat) {
    return Ar << Quat.X << Quat.Y << Quat.Z << Quat.W;
}

FArchive& operator<<(FArchive& Ar, FTransform& Transform) {
    return Ar << Transform.Rotation << Transform.Translation << Transform.Scale3D;
}

void FMemoryWriter::Serialize(void* Bytes, int64 Count) {
    Buffer.Append(static_cast<const uint8*>(Bytes), static_cast<int32>(Count));
}

void FMemoryReader::Serialize(void* Bytes, int64 Count) {
    if (Count > Buffer.Num() - Offset) {
        SetError();
        std::memset(Bytes, 0, Count);
    } else if (Count > 0) {
        std::memcpy(Bytes, Buffer.GetData() + Offset, Count);
        Offset += Count;
    }
}
