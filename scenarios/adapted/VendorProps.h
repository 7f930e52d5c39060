// Stands for another team's classes, which cannot be given the pool's interface.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "VendorProps.generated.h"

DECLARE_MULTICAST_DELEGATE_OneParam(FOnTorchBurntOut, AActor*);

UCLASS()
class AVendorProp : public AActor {
    GENERATED_BODY()

public:
    AVendorProp();

    void Place(const FTransform& Transform);
    void Stow();
};

UCLASS()
class AVendorTorch : public AVendorProp {
    GENERATED_BODY()

public:
    void Light();
    void Douse();

    UFUNCTION(BlueprintPure)
    bool IsLit() const;

    FOnTorchBurntOut OnBurntOut;

    UPROPERTY(EditDefaultsOnly)
    float BurnSeconds = 2;

private:
    void BurnOut();

    FTimerHandle BurnTimer;
};

UCLASS()
class AVendorWallTorch : public AVendorTorch {
    GENERATED_BODY()

public:
    AVendorWallTorch();
};
