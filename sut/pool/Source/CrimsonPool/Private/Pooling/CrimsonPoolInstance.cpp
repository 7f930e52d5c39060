#include "Pooling/CrimsonPoolInstance.h"

FCrimsonPoolInstance::FCrimsonPoolInstance(AActor& InActor, FCrimsonClassPool& InPool)
    : Key(&InActor), Actor(&InActor), Pool(InPool), Handling(InActor.GetClass()) {}

AActor* FCrimsonPoolInstance::GetLiveActor() const {
    AActor* Live = Actor.Get();
    return Live != nullptr && !Live->IsActorBeingDestroyed() ? Live : nullptr;
}

void FCrimsonPoolInstance::SetState(ECrimsonPoolState NewState) {
    Pool.NumInUse -= State == ECrimsonPoolState::InUse ? 1 : 0;
    State = NewState;
    Pool.NumInUse += State == ECrimsonPoolState::InUse ? 1 : 0;
}

TSharedPtr<FCrimsonPoolInstance> FCrimsonClassPool::TakeParked() {
    while (!Parked.IsEmpty()) {
        TSharedPtr<FCrimsonPoolInstance> Instance = Parked.Pop(EAllowShrinking::No);
        // An actor's own EndPlay runs, and may acquire, before the pool hears of it.
        if (Instance->GetLiveActor() != nullptr) {
            return Instance;
        }
    }
    return nullptr;
}

int32 FCrimsonClassPool::CountParked() const {
    int32 Count = 0;
    for (const TSharedPtr<FCrimsonPoolInstance>& Instance : Parked) {
        Count += Instance->GetLiveActor() != nullptr ? 1 : 0;
    }
    return Count;
}
