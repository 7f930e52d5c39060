// What a shot asks for, and what clients are told of it.
#pragma once

#include "CoreMinimal.h"

#include "CrimsonFlight.generated.h"

class AActor;
class UPackageMap;

/// Zero stands for the projectile class's own value.
USTRUCT(BlueprintType)
struct CRIMSONPOOL_API FCrimsonLaunchParams {
    GENERATED_BODY()

    /// In world space.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Projectile")
    FVector Velocity = FVector::ZeroVector;

    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Projectile")
    float LifetimeOverride = 0;

    /// Measured along the path.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Projectile")
    float MaxRange = 0;

    /// Followed only if the class's movement is set to home.
    UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Projectile")
    TObjectPtr<AActor> HomingTarget = nullptr;
};

UENUM(BlueprintType)
enum class ECrimsonExpiry : uint8 { Lifetime, Range, Impact };

/// Location, rotation and velocity travel as replicated movement; this carries the rest.
USTRUCT()
struct CRIMSONPOOL_API FCrimsonActivation {
    GENERATED_BODY()

    /// Sent whole. Member by member, a lost packet could leave a client with parts of two uses.
    bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);

    /// Tells two uses apart when a release and an acquire fall between two updates and all else is equal.
    UPROPERTY()
    uint32 UseCount = 0;

    /// Does the same for two launches of one use, as when a listener of OnExpired launches again.
    UPROPERTY()
    uint8 LaunchCount = 0;

    UPROPERTY()
    bool bInFlight = false;

    /// The engine sends scale only when it builds a copy.
    UPROPERTY()
    FVector Scale = FVector::OneVector;
};

template <>
struct TStructOpsTypeTraits<FCrimsonActivation> : public TStructOpsTypeTraitsBase2<FCrimsonActivation> {
    enum { WithNetSerializer = true };
};
