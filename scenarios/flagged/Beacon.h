// A replicated marker that takes its looks and collision from replicated state, on the server and on clients alike.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "Beacon.generated.h"

class UAudioComponent;

USTRUCT()
struct FBeaconActivation {
    GENERATED_BODY()

    bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);

    UPROPERTY()
    int32 UseCount = 0;

    UPROPERTY()
    bool bActive = false;

    /// Replicated movement leaves scale out.
    UPROPERTY()
    FVector Scale = FVector::OneVector;
};

template <>
struct TStructOpsTypeTraits<FBeaconActivation> : public TStructOpsTypeTraitsBase2<FBeaconActivation> {
    enum { WithNetSerializer = true };
};

UCLASS()
class ABeacon : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    ABeacon();

    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;

    UFUNCTION(BlueprintCallable)
    void SetTeam(int32 NewTeam);

    UFUNCTION(BlueprintPure)
    int32 GetTeam() const { return Team; }

private:
    UFUNCTION()
    void OnRep_Activation(const FBeaconActivation& Previous);

    UPROPERTY(ReplicatedUsing = OnRep_Activation)
    FBeaconActivation Activation;

    UPROPERTY(Replicated)
    int32 Team = 0;

    UPROPERTY()
    TObjectPtr<UAudioComponent> Chime;
};
