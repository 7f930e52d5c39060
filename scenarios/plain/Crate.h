// A prop that knows nothing of pooling. It spins by its own tick, and can be hidden, frozen or carried.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"

#include "Crate.generated.h"

UCLASS()
class ACrate : public AActor {
    GENERATED_BODY()

public:
    ACrate();

    void Tick(float DeltaSeconds) override;

    UFUNCTION(BlueprintCallable)
    void Freeze();

    UFUNCTION(BlueprintCallable)
    void Vanish();

    UFUNCTION(BlueprintCallable)
    void BeCarriedBy(AActor* Carrier);

    UPROPERTY(EditDefaultsOnly)
    float DegreesPerSecond = 40;
};
