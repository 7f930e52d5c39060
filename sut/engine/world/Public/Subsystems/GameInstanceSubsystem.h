#pragma once

#include "Subsystems/Subsystem.h"

#include "GameInstanceSubsystem.generated.h"

class UGameInstance;

/// One for each machine. It survives travel.
UCLASS(Abstract)
class UGameInstanceSubsystem : public USubsystem {
    GENERATED_BODY()

public:
    UWorld* GetWorld() const override;
    UGameInstance* GetGameInstance() const;
};
