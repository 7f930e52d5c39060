#pragma once

#include "GameFramework/Info.h"
#include "GameFramework/PlayerController.h"

#include "GameModeBase.generated.h"

/// Nearly every game module has a subclass, which this lets compile. No world ever has one.
UCLASS()
class AGameModeBase : public AInfo {
    GENERATED_BODY()

public:
    virtual void InitGame(const FString& /*MapName*/, const FString& /*Options*/, FString& /*ErrorMessage*/) {}
    virtual void StartPlay() {}
    virtual void PostLogin(APlayerController* /*NewPlayer*/) {}
    virtual void Logout(AController* /*Exiting*/) {}

    UPROPERTY(EditAnywhere)
    TSubclassOf<APawn> DefaultPawnClass;
    UPROPERTY(EditAnywhere)
    TSubclassOf<APlayerController> PlayerControllerClass;
    UPROPERTY(EditAnywhere)
    TSubclassOf<AActor> HUDClass;
};
