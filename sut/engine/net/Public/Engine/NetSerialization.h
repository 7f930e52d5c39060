// Vectors that lose precision on the wire.
#pragma once

#include "CoreMinimal.h"
#include "Serialization/Archive.h"
#include "UObject/CoreNet.h"
#include "UObject/Object.h"

#include "NetSerialization.generated.h"

namespace poolcheck::engine {

bool serialize_rounded(FArchive& archive, FVector& vector, double steps_per_unit);

}  // namespace poolcheck::engine

template <uint32 ScaleFactor, int32 MaxBitsPerComponent>
bool SerializePackedVector(FVector& Vector, FArchive& Ar) {
    return poolcheck::engine::serialize_rounded(Ar, Vector, ScaleFactor);
}

USTRUCT()
struct FVector_NetQuantize : public FVector {
    GENERATED_BODY()

    FVector_NetQuantize() : FVector(0, 0, 0) {}
    FVector_NetQuantize(double InX, double InY, double InZ) : FVector(InX, InY, InZ) {}
    FVector_NetQuantize(const FVector& Vector) : FVector(Vector) {}
    bool NetSerialize(FArchive& Ar, UPackageMap* /*Map*/, bool& bOutSuccess) {
        return bOutSuccess = poolcheck::engine::serialize_rounded(Ar, *this, 1);
    }
};

template <>
struct TStructOpsTypeTraits<FVector_NetQuantize> : public TStructOpsTypeTraitsBase2<FVector_NetQuantize> {
    enum { WithNetSerializer = true };
};

USTRUCT()
struct FVector_NetQuantize10 : public FVector {
    GENERATED_BODY()

    FVector_NetQuantize10() : FVector(0, 0, 0) {}
    FVector_NetQuantize10(double InX, double InY, double InZ) : FVector(InX, InY, InZ) {}
    FVector_NetQuantize10(const FVector& Vector) : FVector(Vector) {}
    bool NetSerialize(FArchive& Ar, UPackageMap* /*Map*/, bool& bOutSuccess) {
        return bOutSuccess = poolcheck::engine::serialize_rounded(Ar, *this, 10);
    }
};

template <>
struct TStructOpsTypeTraits<FVector_NetQuantize10> : public TStructOpsTypeTraitsBase2<FVector_NetQuantize10> {
    enum { WithNetSerializer = true };
};

USTRUCT()
struct FVector_NetQuantize100 : public FVector {
    GENERATED_BODY()

    FVector_NetQuantize100() : FVector(0, 0, 0) {}
    FVector_NetQuantize100(double InX, double InY, double InZ) : FVector(InX, InY, InZ) {}
    FVector_NetQuantize100(const FVector& Vector) : FVector(Vector) {}
    bool NetSerialize(FArchive& Ar, UPackageMap* /*Map*/, bool& bOutSuccess) {
        return bOutSuccess = poolcheck::engine::serialize_rounded(Ar, *this, 100);
    }
};

template <>
struct TStructOpsTypeTraits<FVector_NetQuantize100> : public TStructOpsTypeTraitsBase2<FVector_NetQuantize100> {
    enum { WithNetSerializer = true };
};

USTRUCT()
struct FVector_NetQuantizeNormal : public FVector {
    GENERATED_BODY()

    FVector_NetQuantizeNormal() : FVector(0, 0, 0) {}
    FVector_NetQuantizeNormal(double InX, double InY, double InZ) : FVector(InX, InY, InZ) {}
    FVector_NetQuantizeNormal(const FVector& Vector) : FVector(Vector) {}
    bool NetSerialize(FArchive& Ar, UPackageMap* /*Map*/, bool& bOutSuccess) {
        return bOutSuccess = poolcheck::engine::serialize_rounded(Ar, *this, 32767);
    }
};

template <>
struct TStructOpsTypeTraits<FVector_NetQuantizeNormal> : public TStructOpsTypeTraitsBase2<FVector_NetQuantizeNormal> {
    enum { WithNetSerializer = true };
};
