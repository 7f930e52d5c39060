// Ending every use at once.
#include "Pooling/CrimsonPoolInstance.h"
#include "Pooling/CrimsonPoolSubsystem.h"

void UCrimsonPoolSubsystem::DrainPool(TSubclassOf<AActor> Class, bool bKeepInstances) {
    const TGuardValue<int32> Draining(DrainDepth, DrainDepth + 1);

    // A snapshot, because hooks release and destroy instances while the drain runs.
    const FCrimsonClassPool* OnlyPool = Class != nullptr ? &PoolFor(Class) : nullptr;
    TArray<FInstancePtr> Snapshot;
    for (const auto& Entry : Instances) {
        if (OnlyPool == nullptr || &Entry.Value->Pool == OnlyPool) {
            Snapshot.Add(Entry.Value);
        }
    }
    Snapshot.StableSort([](const FInstancePtr& A, const FInstancePtr& B) { return A->Use < B->Use; });

    for (const FInstancePtr& Instance : Snapshot) {
        Release(FindInUse(Instance->GetLiveActor()));
    }
    if (bKeepInstances) {
        return;
    }
    // What a call further out is still spawning or releasing is left for that call to finish.
    for (const FInstancePtr& Instance : Snapshot) {
        AActor* Actor = Instance->GetLiveActor();
        if (Actor != nullptr && Instance->State == ECrimsonPoolState::Parked) {
            // The whole list is going. Emptying it first spares each instance a search for its own entry.
            Instance->Pool.Parked.Reset();
            Actor->Destroy();
        }
    }
}
