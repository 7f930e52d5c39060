#include "Obstacle.h"

#include "Components/SphereComponent.h"
#include "LoggedShot.h"

AObstacle::AObstacle() {
    InitialLifeSpan = 1;
    Body = CreateDefaultSubobject<USphereComponent>(TEXT("Body"));
    Body->InitSphereRadius(Radius);
    Body->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
    RootComponent = Body;

    // A second shape, so that one shot touches the obstacle twice.
    Core = CreateDefaultSubobject<USphereComponent>(TEXT("Core"));
    Core->InitSphereRadius(Radius / 2);
    Core->SetCollisionProfileName(TEXT("OverlapAllDynamic"));
    Core->SetupAttachment(Body);
}

float AObstacle::TakeDamage(float Amount, const FDamageEvent& Event, AController* EventInstigator, AActor* Causer) {
    if (auto* Shot = Cast<ALoggedShot>(Causer)) {
        Shot->Log.Damaged.Add(this);
    }
    return Super::TakeDamage(Amount, Event, EventInstigator, Causer);
}

AWall::AWall() {
    bReplicates = true;
    Body->SetCollisionProfileName(TEXT("BlockAll"));
    Core->SetCollisionProfileName(TEXT("BlockAll"));
}
