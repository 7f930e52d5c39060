// The pool's page in the project settings.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DeveloperSettings.h"

#include "CrimsonPoolSettings.generated.h"

UCLASS(Config = Game, DefaultConfig, meta = (DisplayName = "Crimson Pool"))
class CRIMSONPOOL_API UCrimsonPoolSettings : public UDeveloperSettings {
    GENERATED_BODY()

public:
    /// Without dormancy a parked actor stops being relevant, and clients destroy the copy that pooling should save.
    UPROPERTY(Config, EditAnywhere, Category = "Replication")
    bool bUseNetDormancyWhilePooled = true;
};
