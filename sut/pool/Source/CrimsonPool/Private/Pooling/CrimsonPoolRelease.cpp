// Ending a use, now or later.
#include "Engine/World.h"
#include "Pooling/CrimsonPoolInstance.h"
#include "Pooling/CrimsonPoolSubsystem.h"
#include "TimerManager.h"

bool UCrimsonPoolSubsystem::ReleaseActor(AActor* Actor) {
    OnReleaseCalled.Broadcast(Actor);
    return Release(FindInUse(Actor));
}

bool UCrimsonPoolSubsystem::ReleaseActorAfter(AActor* Actor, float Seconds) {
    OnReleaseAfterCalled.Broadcast(Actor, Seconds);
    const FInstancePtr Instance = FindInUse(Actor);
    if (!Instance.IsValid() || FMath::IsNaN(Seconds)) {
        return false;
    }
    // The timer manager takes such a delay to mean "never".
    if (Seconds <= 0) {
        return Release(Instance);
    }
    const FTimerDelegate Due =
        FTimerDelegate::CreateUObject(this, &UCrimsonPoolSubsystem::HandleReleaseDue, TWeakObjectPtr<AActor>(Actor));
    GetWorld()->GetTimerManager().SetTimer(Instance->ReleaseTimer, Due, Seconds, false);
    return true;
}

void UCrimsonPoolSubsystem::HandleReleaseRequested(AActor* Actor) {
    Release(FindInUse(Actor));
}

void UCrimsonPoolSubsystem::HandleReleaseDue(TWeakObjectPtr<AActor> Actor) {
    Release(FindInUse(Actor.Get()));
}

void UCrimsonPoolSubsystem::CancelTimedRelease(FCrimsonPoolInstance& Instance) {
    GetWorld()->GetTimerManager().ClearTimer(Instance.ReleaseTimer);
}

bool UCrimsonPoolSubsystem::Release(const FInstancePtr& Instance) {
    if (!Instance.IsValid()) {
        return false;
    }
    CancelTimedRelease(*Instance);
    Park(Instance);
    return true;
}

void UCrimsonPoolSubsystem::Park(const FInstancePtr& Instance) {
    AActor* Actor = Instance->GetLiveActor();
    // While its hook runs, the instance can be neither released again nor handed out.
    Instance->SetState(ECrimsonPoolState::Releasing);
    Wake(*Actor);
    Instance->Handling.Deactivate(*Actor);
    if (Instance->GetLiveActor() == nullptr) {
        return;
    }
    Actor->SetOwner(nullptr);
    Actor->SetInstigator(nullptr);
    PutToSleep(*Actor, Instance->Pool);
    Instance->SetState(ECrimsonPoolState::Parked);
    Instance->Pool.Parked.Push(Instance);
}
