// The pool's life and its bookkeeping.
#include "Pooling/CrimsonPoolSubsystem.h"

#include "Engine/World.h"
#include "Pooling/CrimsonPoolInstance.h"
#include "Pooling/CrimsonPoolSettings.h"

void UCrimsonPoolSubsystem::Initialize(FSubsystemCollectionBase& Collection) {
    Super::Initialize(Collection);
    bUseNetDormancyWhilePooled = GetDefault<UCrimsonPoolSettings>()->bUseNetDormancyWhilePooled;
    // By the time of Deinitialize the actors have ended play, which is too late for their release hooks.
    FWorldDelegates::OnWorldBeginTearDown.AddUObject(this, &UCrimsonPoolSubsystem::HandleWorldTearDown);
}

void UCrimsonPoolSubsystem::Deinitialize() {
    FWorldDelegates::OnWorldBeginTearDown.RemoveAll(this);
    HandleWorldTearDown(GetWorld());
    Super::Deinitialize();
}

void UCrimsonPoolSubsystem::HandleWorldTearDown(UWorld* World) {
    if (World == GetWorld() && !bTornDown) {
        bTornDown = true;
        DrainPool();
    }
}

bool UCrimsonPoolSubsystem::IsInUse(const AActor* Actor) const {
    return FindInUse(Actor).IsValid();
}

int32 UCrimsonPoolSubsystem::GetNumInUse(TSubclassOf<AActor> Class) const {
    int32 Count = 0;
    for (const auto& Entry : Pools) {
        Count += Class == nullptr || Entry.Key == TObjectKey<UClass>(Class.Get()) ? Entry.Value->NumInUse : 0;
    }
    return Count;
}

int32 UCrimsonPoolSubsystem::GetNumParked(TSubclassOf<AActor> Class) const {
    int32 Count = 0;
    for (const auto& Entry : Pools) {
        Count += Class == nullptr || Entry.Key == TObjectKey<UClass>(Class.Get()) ? Entry.Value->CountParked() : 0;
    }
    return Count;
}

FCrimsonClassPool& UCrimsonPoolSubsystem::PoolFor(UClass* Class) {
    TSharedPtr<FCrimsonClassPool>& Pool = Pools.FindOrAdd(Class);
    if (!Pool.IsValid()) {
        Pool = MakeShared<FCrimsonClassPool>();
    }
    return *Pool;
}

UCrimsonPoolSubsystem::FInstancePtr UCrimsonPoolSubsystem::FindInUse(const AActor* Actor) const {
    FInstancePtr Instance = Instances.FindRef(Actor);
    if (!Instance.IsValid() || Instance->GetLiveActor() == nullptr) {
        return nullptr;
    }
    return Instance->State == ECrimsonPoolState::InUse ? Instance : nullptr;
}

void UCrimsonPoolSubsystem::HandleEndPlay(AActor* Actor, EEndPlayReason::Type /*Reason*/) {
    if (const FInstancePtr Instance = Instances.FindRef(Actor)) {
        Forget(Instance);
    }
}

void UCrimsonPoolSubsystem::Forget(const FInstancePtr& Instance) {
    if (Instance->State == ECrimsonPoolState::Parked) {
        Instance->Pool.Parked.RemoveSingle(Instance);
    }
    CancelTimedRelease(*Instance);
    Instance->SetState(ECrimsonPoolState::Forgotten);
    Instances.Remove(Instance->Key);
}
