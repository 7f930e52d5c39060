#pragma once

#include "Components/StaticMeshComponent.h"
#include "GameFramework/Actor.h"

#include "StaticMeshActor.generated.h"

UCLASS()
class AStaticMeshActor : public AActor {
    GENERATED_BODY()

public:
    explicit AStaticMeshActor(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get())
        : Super(ObjectInitializer),
          StaticMeshComponent(CreateDefaultSubobject<UStaticMeshComponent>(TEXT("StaticMeshComponent0"))) {
        StaticMeshComponent->SetCollisionProfileName(TEXT("BlockAll"));
        RootComponent = StaticMeshComponent;
    }

    UStaticMeshComponent* GetStaticMeshComponent() const { return StaticMeshComponent; }
    void SetMobility(EComponentMobility::Type Mobility) { StaticMeshComponent->SetMobility(Mobility); }

private:
    UPROPERTY()
    TObjectPtr<UStaticMeshComponent> StaticMeshComponent;
};
