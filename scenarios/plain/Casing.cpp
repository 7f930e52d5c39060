#include "Casing.h"

#include "Components/AudioComponent.h"
#include "Components/SphereComponent.h"
#include "GameFramework/ProjectileMovementComponent.h"

ACasing::ACasing() {
    InitialLifeSpan = 1.5F;

    USphereComponent* Body = CreateDefaultSubobject<USphereComponent>(TEXT("Body"));
    Body->SetCollisionProfileName(TEXT("BlockAllDynamic"));
    Body->SetRelativeScale3D(FVector(0.5));
    RootComponent = Body;

    CreateDefaultSubobject<UAudioComponent>(TEXT("Clink"))->SetupAttachment(Body);

    auto* Movement = CreateDefaultSubobject<UProjectileMovementComponent>(TEXT("Movement"));
    Movement->Velocity = FVector(0, 1, 1);
    Movement->InitialSpeed = 300;
    Movement->bRotationFollowsVelocity = true;
}
