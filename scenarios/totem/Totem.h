// A sound replicated actor that does what a careless client check would trip on: it is dormant while in use, keeps
// values from some clients, exposes its use counter, and makes reliable calls that outrun its properties.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "Totem.generated.h"

UCLASS()
class UTotemCharges : public UActorComponent {
    GENERATED_BODY()

public:
    UTotemCharges() { SetIsReplicatedByDefault(true); }
    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;

    UPROPERTY(Replicated)
    TArray<int32> Levels;
};

UCLASS()
class ATotem : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    ATotem();

    void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;

    UFUNCTION(BlueprintCallable)
    void Charge();

    UFUNCTION(BlueprintPure)
    int32 GetUseCount() const { return UseCount; }

    UFUNCTION(BlueprintPure)
    int32 GetNumCharges() const { return Charges->Levels.Num(); }

    UFUNCTION(BlueprintPure)
    AActor* GetPlanter() const { return Planter; }

protected:
    void BeginPlay() override;

private:
    UFUNCTION()
    void OnRep_Standing();
    UFUNCTION(NetMulticast, Reliable)
    void MulticastHum(FVector Location);

    UPROPERTY(Replicated)
    int32 UseCount = 0;

    UPROPERTY(ReplicatedUsing = OnRep_Standing)
    bool bStanding = false;

    UPROPERTY(ReplicatedUsing = OnRep_Standing)
    FVector Scale = FVector::OneVector;

    UPROPERTY(Replicated)
    TObjectPtr<AActor> Planter;

    /// For the owner alone.
    UPROPERTY(Replicated)
    int32 Password = 0;

    /// Chosen once for the life of the instance, so the initial update is enough.
    UPROPERTY(Replicated)
    int32 Carving = 0;

    UPROPERTY()
    TObjectPtr<UTotemCharges> Charges;
};
