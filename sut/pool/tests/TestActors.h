// Actors for the pool's tests.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "Components/AudioComponent.h"
#include "Components/SphereComponent.h"
#include "GameFramework/Actor.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "Pooling/ICrimsonPoolable.h"
#include "Projectile/CrimsonProjectile.h"

#include "TestActors.generated.h"

UCLASS()
class ABare : public AActor {
    GENERATED_BODY()

public:
    ABare() {
        PrimaryActorTick.bCanEverTick = true;
        Body = CreateDefaultSubobject<USphereComponent>(TEXT("Body"));
        Body->SetCollisionProfileName(TEXT("BlockAllDynamic"));
        RootComponent = Body;
    }

    UPROPERTY()
    TObjectPtr<USphereComponent> Body;
};

UCLASS()
class ABareChild : public ABare {
    GENERATED_BODY()
};

UCLASS()
class ABareGrandchild : public ABareChild {
    GENERATED_BODY()
};

UCLASS()
class AShy : public ABare {
    GENERATED_BODY()

public:
    void BeginPlay() override {
        Super::BeginPlay();
        SetActorHiddenInGame(true);
        SetActorEnableCollision(false);
        SetActorTickEnabled(false);
    }
};

UCLASS()
class AThrown : public ABare {
    GENERATED_BODY()

public:
    AThrown() {
        InitialLifeSpan = 1;
        Body->SetRelativeScale3D(FVector(0.5));
        Whistle = CreateDefaultSubobject<UAudioComponent>(TEXT("Whistle"));
        Movement = CreateDefaultSubobject<UProjectileMovementComponent>(TEXT("Movement"));
        Movement->Velocity = FVector(1, 0, 1);
        Movement->InitialSpeed = 500;
        Movement->bRotationFollowsVelocity = true;
    }

    UPROPERTY()
    TObjectPtr<UAudioComponent> Whistle;
    UPROPERTY()
    TObjectPtr<UProjectileMovementComponent> Movement;
};

/// Logs its life, and runs whatever a test gives it from inside each hook.
UCLASS()
class AHooked : public ABare, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    void BeginPlay() override {
        Super::BeginPlay();
        Log.emplace_back("begin");
    }
    void OnAcquiredFromPool_Implementation(const FTransform& /*Transform*/) override { Run("acquire", InAcquire); }
    void OnReleasedToPool_Implementation() override { Run("release", InRelease); }
    FCrimsonOnPoolableReleaseRequested* GetPoolReleaseDelegate() override { return &Done; }

    FCrimsonOnPoolableReleaseRequested Done;
    std::vector<std::string> Log;
    std::function<void()> InAcquire;
    std::function<void()> InRelease;

private:
    void Run(const char* Hook, const std::function<void()>& Extra) {
        Log.emplace_back(Hook);
        if (Extra) {
            Extra();
        }
    }
};

UCLASS()
class AReplicated : public AHooked {
    GENERATED_BODY()

public:
    AReplicated() { bReplicates = true; }

    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override {
        SetActorHiddenInGame(false);
        SetActorEnableCollision(true);
        Super::OnAcquiredFromPool_Implementation(Transform);
    }
    void OnReleasedToPool_Implementation() override {
        SetActorHiddenInGame(true);
        SetActorEnableCollision(false);
        Super::OnReleasedToPool_Implementation();
    }
};

/// Launches its owner inside AActor::BeginPlay, which is also where a Blueprint's event runs.
UCLASS()
class ULauncher : public UActorComponent {
    GENERATED_BODY()

public:
    void BeginPlay() override {
        Super::BeginPlay();
        CastChecked<ACrimsonProjectile>(GetOwner())->LaunchProjectile({});
    }
};

UCLASS()
class AWatchedShot : public ACrimsonProjectile {
    GENERATED_BODY()

public:
    AWatchedShot() {
        Pierces = 1;
        OnImpact.AddDynamic(this, &AWatchedShot::NoteImpact);
        OnExpired.AddDynamic(this, &AWatchedShot::NoteExpiry);
    }

    UProjectileMovementComponent& GetMovement() const { return *Movement; }
    USphereComponent& GetCollision() const { return *Collision; }

    std::vector<ECrimsonExpiry> Expiries;
    int32 Impacts = 0;
    std::function<void()> InExpiry;

private:
    UFUNCTION()
    void NoteImpact(ACrimsonProjectile* /*Projectile*/, AActor* /*Victim*/) { ++Impacts; }

    UFUNCTION()
    void NoteExpiry(ACrimsonProjectile* /*Projectile*/, ECrimsonExpiry Reason) {
        Expiries.push_back(Reason);
        if (InExpiry) {
            InExpiry();
        }
    }
};

UCLASS()
class AEagerShot : public AWatchedShot {
    GENERATED_BODY()

public:
    AEagerShot() { CreateDefaultSubobject<ULauncher>(TEXT("Launcher")); }
};
