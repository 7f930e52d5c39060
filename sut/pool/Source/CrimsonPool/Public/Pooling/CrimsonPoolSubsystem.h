// The actor pool of one world.
#pragma once

#include "CoreMinimal.h"
#include "Engine/EngineTypes.h"
#include "Subsystems/WorldSubsystem.h"
#include "Templates/SubclassOf.h"
#include "UObject/ObjectKey.h"

#include "CrimsonPoolSubsystem.generated.h"

class AActor;
class APawn;
struct FCrimsonClassPool;
struct FCrimsonPoolInstance;

DECLARE_MULTICAST_DELEGATE_OneParam(FCrimsonOnReleaseCalled, AActor*);
DECLARE_MULTICAST_DELEGATE_TwoParams(FCrimsonOnReleaseAfterCalled, AActor*, float);

/// Hooks may call any of these functions. On a client, every call for a class that replicates is refused.
UCLASS()
class CRIMSONPOOL_API UCrimsonPoolSubsystem : public UWorldSubsystem {
    GENERATED_BODY()

public:
    void Initialize(FSubsystemCollectionBase& Collection) override;
    void Deinitialize() override;

    /// An instance of exactly that class, parked or new. Null if the call is refused or the use ends inside it.
    UFUNCTION(BlueprintCallable, Category = "Pooling", meta = (DeterminesOutputType = "Class"))
    AActor* AcquireActor(TSubclassOf<AActor> Class, const FTransform& Transform, AActor* Owner = nullptr,
                         APawn* Instigator = nullptr);

    /// False, and nothing changes, unless the actor is in use.
    UFUNCTION(BlueprintCallable, Category = "Pooling")
    bool ReleaseActor(AActor* Actor);

    /// Ends the current use after a delay, unless it ends sooner. Replaces an earlier delay; zero or less releases now.
    /// False for NaN, or unless the actor is in use.
    UFUNCTION(BlueprintCallable, Category = "Pooling")
    bool ReleaseActorAfter(AActor* Actor, float Seconds);

    /// Releases the uses of exactly that class, or of all, in the order of their acquires, then destroys the instances
    /// unless they are to be kept. Meanwhile, acquire and prewarm are refused.
    UFUNCTION(BlueprintCallable, Category = "Pooling")
    void DrainPool(TSubclassOf<AActor> Class = nullptr, bool bKeepInstances = false);

    /// Spawns and parks as many instances as are missing for Count to be parked.
    UFUNCTION(BlueprintCallable, Category = "Pooling")
    void Prewarm(TSubclassOf<AActor> Class, int32 Count);

    /// True from just before the acquire hook until just before the release hook.
    UFUNCTION(BlueprintCallable, Category = "Pooling")
    bool IsInUse(const AActor* Actor) const;

    /// Of exactly that class, or of all.
    UFUNCTION(BlueprintCallable, Category = "Pooling")
    int32 GetNumInUse(TSubclassOf<AActor> Class = nullptr) const;

    UFUNCTION(BlueprintCallable, Category = "Pooling")
    int32 GetNumParked(TSubclassOf<AActor> Class = nullptr) const;

    /// Starts as the project setting.
    UPROPERTY(BlueprintReadWrite, Category = "Pooling")
    bool bUseNetDormancyWhilePooled = true;

    /// Raised by every ReleaseActor and ReleaseActorAfter call before it acts, for tracking down who ends a use. A
    /// timed release falling due, a drain and an actor's release delegate raise neither.
    FCrimsonOnReleaseCalled OnReleaseCalled;
    FCrimsonOnReleaseAfterCalled OnReleaseAfterCalled;

private:
    // Shared, because a hook can make the pool forget an instance that a call further out is still working on.
    using FInstancePtr = TSharedPtr<FCrimsonPoolInstance>;

    bool MayPool(const UClass* Class) const;
    FCrimsonClassPool& PoolFor(UClass* Class);
    FInstancePtr FindInUse(const AActor* Actor) const;

    FInstancePtr BeginSpawn(UClass* Class, const FTransform& Transform, AActor* Owner, APawn* Instigator);
    bool FinishSpawn(const FInstancePtr& Instance, const FTransform& Transform);
    void Forget(const FInstancePtr& Instance);

    bool Release(const FInstancePtr& Instance);
    void Park(const FInstancePtr& Instance);
    void CancelTimedRelease(FCrimsonPoolInstance& Instance);

    void Wake(AActor& Actor) const;
    void PutToSleep(AActor& Actor, FCrimsonClassPool& Pool) const;

    void HandleReleaseRequested(AActor* Actor);
    void HandleReleaseDue(TWeakObjectPtr<AActor> Actor);
    void HandleWorldTearDown(UWorld* World);
    UFUNCTION()
    void HandleEndPlay(AActor* Actor, EEndPlayReason::Type Reason);

    // The level keeps the actors alive, so the pool needs no strong references.
    TMap<TObjectKey<AActor>, TSharedPtr<FCrimsonPoolInstance>> Instances;
    TMap<TObjectKey<UClass>, TSharedPtr<FCrimsonClassPool>> Pools;
    uint64 LastUse = 0;
    int32 DrainDepth = 0;
    bool bTornDown = false;
};
