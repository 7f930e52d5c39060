// A signal flare that every client sees wherever it is. It updates slowly, carries its place in its activation
// instead of replicating movement, crackles by multicast, and burns out by itself.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "Flare.generated.h"

class UAudioComponent;
class UStaticMeshComponent;

USTRUCT()
struct FFlareActivation {
    GENERATED_BODY()

    bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess);

    UPROPERTY()
    int32 UseCount = 0;

    UPROPERTY()
    bool bLit = false;

    UPROPERTY()
    FTransform Placement;
};

template <>
struct TStructOpsTypeTraits<FFlareActivation> : public TStructOpsTypeTraitsBase2<FFlareActivation> {
    enum { WithNetSerializer = true };
};

UCLASS()
class AFlare : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    AFlare();

    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;
    FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate() override { return &ReleaseRequested; }

    UFUNCTION(BlueprintCallable)
    void Crackle();

    UPROPERTY(EditDefaultsOnly)
    float BurnSeconds = 8;

private:
    void ApplyActivation();
    void BurnOut();

    UFUNCTION()
    void OnRep_Activation();
    UFUNCTION(NetMulticast, Unreliable)
    void MulticastCrackle(int32 UseCount);

    UPROPERTY(ReplicatedUsing = OnRep_Activation)
    FFlareActivation Activation;

    UPROPERTY()
    TObjectPtr<UStaticMeshComponent> Glow;

    UPROPERTY()
    TObjectPtr<UAudioComponent> Sound;

    FCrimsonOnPoolableReleaseRequested ReleaseRequested;
    FTimerHandle BurnTimer;
};
