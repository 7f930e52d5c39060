// Handing out an instance, and spawning ahead of need.
#include "CrimsonPoolLog.h"
#include "Engine/World.h"
#include "Pooling/CrimsonPoolInstance.h"
#include "Pooling/CrimsonPoolSubsystem.h"

AActor* UCrimsonPoolSubsystem::AcquireActor(TSubclassOf<AActor> Class, const FTransform& Transform, AActor* Owner,
                                            APawn* Instigator) {
    if (!MayPool(Class)) {
        return nullptr;
    }
    FInstancePtr Instance = PoolFor(Class).TakeParked();
    const bool bCold = !Instance.IsValid();
    if (bCold) {
        Instance = BeginSpawn(Class, Transform, Owner, Instigator);
        if (!Instance.IsValid()) {
            return nullptr;
        }
    }

    const uint64 Use = ++LastUse;
    Instance->Use = Use;
    // Game code that runs from here on may end this use, and even begin another on the same instance.
    const auto HasEnded = [&] { return Instance->Use != Use || !IsInUse(Instance->GetLiveActor()); };

    // An actor without hooks is live from the moment it spawns, so its first overlap must be able to release it.
    const bool bHookFollowsSpawn = bCold && !Instance->Handling.IsDefault();
    if (bHookFollowsSpawn && !FinishSpawn(Instance, Transform)) {
        return nullptr;
    }
    Instance->SetState(ECrimsonPoolState::InUse);
    if (bCold && !bHookFollowsSpawn && (!FinishSpawn(Instance, Transform) || HasEnded())) {
        return nullptr;
    }

    AActor* Actor = Instance->GetLiveActor();
    Wake(*Actor);
    Actor->SetOwner(Owner);
    Actor->SetInstigator(Instigator);
    Instance->Handling.Activate(*Actor, Transform, bCold);
    if (HasEnded()) {
        return nullptr;
    }
    if (Actor->GetIsReplicated()) {
        Actor->ForceNetUpdate();
    }
    return Actor;
}

void UCrimsonPoolSubsystem::Prewarm(TSubclassOf<AActor> Class, int32 Count) {
    if (!MayPool(Class)) {
        return;
    }
    // Counted once, so that a release hook which acquires cannot keep the loop going.
    for (int32 Parked = GetNumParked(Class); Parked < Count; ++Parked) {
        const FInstancePtr Instance = BeginSpawn(Class, FTransform::Identity, nullptr, nullptr);
        if (!Instance.IsValid()) {
            return;
        }
        if (FinishSpawn(Instance, FTransform::Identity)) {
            Park(Instance);
        }
    }
}

bool UCrimsonPoolSubsystem::MayPool(const UClass* Class) const {
    if (Class == nullptr || Class->HasAnyClassFlags(CLASS_Abstract)) {
        UE_LOG(LogCrimsonPool, Error, TEXT("Cannot pool %s: it is not a concrete actor class"), *GetNameSafe(Class));
        return false;
    }
    if (GetWorld()->GetNetMode() == NM_Client && Class->GetDefaultObject<AActor>()->GetIsReplicated()) {
        UE_LOG(LogCrimsonPool, Warning, TEXT("%s replicates, so only the server may pool it"), *Class->GetName());
        return false;
    }
    return DrainDepth == 0 && !bTornDown;
}
