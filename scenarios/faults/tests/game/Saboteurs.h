// Actors that bring their process down, or break its repeatability, in their second use.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "Pooling/ICrimsonPoolable.h"

#include "Saboteurs.generated.h"

UCLASS(Abstract)
class ASaboteur : public AActor, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override;
    void OnReleasedToPool_Implementation() override;

protected:
    virtual void Sabotage() {}

    int32 Uses = 0;
};

UCLASS()
class ANullReader : public ASaboteur {
    GENERATED_BODY()

    void Sabotage() override;

    int32* Missing = nullptr;
};

UCLASS()
class AFailedCheck : public ASaboteur {
    GENERATED_BODY()

    void Sabotage() override;
};

UCLASS()
class AEndlessLoop : public ASaboteur {
    GENERATED_BODY()

    void Sabotage() override;
};

UCLASS()
class AEndlessRecursion : public ASaboteur {
    GENERATED_BODY()

    void Sabotage() override;
};

UCLASS()
class AHoarder : public ASaboteur {
    GENERATED_BODY()

    void Sabotage() override;
};

UCLASS()
class AClockReader : public ASaboteur {
    GENERATED_BODY()

public:
    UFUNCTION(BlueprintPure)
    double GetStamp() const { return Stamp; }

private:
    void Sabotage() override;

    double Stamp = 0;
};

UCLASS()
class AStaticCounter : public ASaboteur {
    GENERATED_BODY()

public:
    UFUNCTION(BlueprintPure)
    double GetSerial() const { return Serial; }

private:
    void Sabotage() override;

    double Serial = 0;
};
