// Actors that destroy themselves in the middle of a call to the pool.
#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "Duds.generated.h"

/// Does not outlive its BeginPlay.
UCLASS()
class ADud : public AActor {
    GENERATED_BODY()

protected:
    void BeginPlay() override {
        Super::BeginPlay();
        Destroy();
    }
};

UCLASS()
class AHookedDud : public ADud, public ICrimsonPoolable {
    GENERATED_BODY()
};

/// Is gone before its spawn returns.
UCLASS()
class AMisfire : public AActor {
    GENERATED_BODY()

public:
    void PostActorCreated() override { Destroy(); }
};

/// Never begins play, and so never ends it.
UCLASS()
class AFizzle : public AActor {
    GENERATED_BODY()

public:
    void OnConstruction(const FTransform& /*Transform*/) override { Destroy(); }
};

/// Does not outlive its release hook.
UCLASS()
class ABubble : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    ABubble() { RootComponent = CreateDefaultSubobject<USceneComponent>(TEXT("Root")); }

    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override { SetActorTransform(Transform); }
    void OnReleasedToPool_Implementation() override {
        Destroy();
        bBurst = true;
    }
    void SetOwner(AActor* NewOwner) override {
        ensureMsgf(!bBurst, TEXT("The pool leaves a destroyed actor alone"));
        Super::SetOwner(NewOwner);
    }

private:
    bool bBurst = false;
};
