// Making an instance. The spawn is deferred, so that the pool knows the actor before any of its game code runs.
#include "Engine/World.h"
#include "Pooling/CrimsonPoolInstance.h"
#include "Pooling/CrimsonPoolSubsystem.h"

UCrimsonPoolSubsystem::FInstancePtr UCrimsonPoolSubsystem::BeginSpawn(UClass* Class, const FTransform& Transform,
                                                                      AActor* Owner, APawn* Instigator) {
    // A recycled instance is not moved out of the way of others, so neither is a new one.
    AActor* Actor = GetWorld()->SpawnActorDeferred<AActor>(Class, Transform, Owner, Instigator,
                                                           ESpawnActorCollisionHandlingMethod::AlwaysSpawn);
    if (!IsValid(Actor)) {
        return nullptr;
    }
    FInstancePtr Instance = MakeShared<FCrimsonPoolInstance>(*Actor, PoolFor(Class));
    Instances.Add(Instance->Key, Instance);
    Actor->OnEndPlay.AddDynamic(this, &UCrimsonPoolSubsystem::HandleEndPlay);
    return Instance;
}

bool UCrimsonPoolSubsystem::FinishSpawn(const FInstancePtr& Instance, const FTransform& Transform) {
    AActor* Actor = Instance->GetLiveActor();
    Actor->FinishSpawning(Transform);
    // Before the world has begun play, BeginPlay would otherwise come after the hooks and undo their work.
    if (IsValid(Actor) && !Actor->HasActorBegunPlay()) {
        Actor->DispatchBeginPlay();
    }
    if (Instance->GetLiveActor() == nullptr) {
        Forget(Instance);
        return false;
    }
    if (FCrimsonOnPoolableReleaseRequested* Requested = Instance->Handling.GetReleaseDelegate(*Actor)) {
        Requested->AddUObject(this, &UCrimsonPoolSubsystem::HandleReleaseRequested);
    }
    return true;
}
