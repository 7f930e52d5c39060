#pragma once

#include "Containers/EnumAsByte.h"
#include "Math/Transform.h"
#include "Misc/Guid.h"
#include "UObject/NameTypes.h"

// One function both saves and loads: `Ar << Value` reads into Value when the archive is loading.
class FArchive {
public:
    virtual ~FArchive() = default;

    virtual void Serialize(void* Bytes, int64 Count) = 0;
    // Only that many low bits survive, as on the wire.
    virtual void SerializeBits(void* Bits, int64 Count);
    // Value must be below Limit.
    virtual void SerializeInt(uint32& Value, uint32 Limit);
    virtual void SerializeIntPacked(uint32& Value) { Serialize(&Value, sizeof(Value)); }
    // Reported as unsupported unless overridden.
    virtual FArchive& operator<<(UObject*& Object);

    bool IsLoading() const { return bLoading; }
    bool IsSaving() const { return !bLoading; }
    bool IsNetArchive() const { return ArIsNetArchive; }
    bool IsError() const { return bError; }
    void SetIsLoading(bool bInLoading) { bLoading = bInLoading; }
    void SetIsSaving(bool bSaving) { bLoading = !bSaving; }
    void SetError() { bError = true; }

    bool ArIsNetArchive = false;

private:
    bool bLoading = false;
    bool bError = false;
};

template <class T>
requires std::is_arithmetic_v<T> || std::is_enum_v<T> FArchive& operator<<(FArchive& Ar, T& Value) {
    Ar.Serialize(&Value, sizeof(Value));
    return Ar;
}

template <class Enum>
FArchive& operator<<(FArchive& Ar, TEnumAsByte<Enum>& Value) {
    Ar.Serialize(&Value, 1);
    return Ar;
}

template <class T>
requires std::is_base_of_v<UObject, T> FArchive& operator<<(FArchive& Ar, T*& Object) {
    UObject* Base = Object;
    Ar.operator<<(Base);
    Object = static_cast<T*>(Base);
    return Ar;
}

template <class T, class Allocator>
FArchive& operator<<(FArchive& Ar, TArray<T, Allocator>& Items) {
    int32 Count = Items.Num();
    Ar << Count;
    if (Ar.IsLoading()) {
        Items.Reset();
    }
    // Grows as it reads, so that a corrupt count runs out of data and not out of memory.
    for (int32 Index = 0; Index < Count && !Ar.IsError(); ++Index) {
        Ar << (Ar.IsLoading() ? Items.AddDefaulted_GetRef() : Items[Index]);
    }
    return Ar;
}

FArchive& operator<<(FArchive& Ar, FString& String);
FArchive& operator<<(FArchive& Ar, FName& Name);
FArchive& operator<<(FArchive& Ar, FGuid& Guid);
FArchive& operator<<(FArchive& Ar, FVector& Vector);
FArchive& operator<<(FArchive& Ar, FVector2D& Vector);
FArchive& operator<<(FArchive& Ar, FRotator& Rotator);
FArchive& operator<<(FArchive& Ar, FQuat& Quat);
FArchive& operator<<(FArchive& Ar, FTransform& Transform);

class FMemoryWriter : public FArchive {
public:
    explicit FMemoryWriter(TArray<uint8>& InBytes) : Buffer(InBytes) {}
    void Serialize(void* Bytes, int64 Count) override;

private:
    TArray<uint8>& Buffer;
};

// Reading past the end sets the error flag and gives zeros.
class FMemoryReader : public FArchive {
public:
    explicit FMemoryReader(const TArray<uint8>& InBytes) : Buffer(InBytes) { SetIsLoading(true); }
    void Serialize(void* Bytes, int64 Count) override;
    bool AtEnd() const { return Offset >= Buffer.Num(); }

private:
    const TArray<uint8>& Buffer;
    int64 Offset = 0;
};
