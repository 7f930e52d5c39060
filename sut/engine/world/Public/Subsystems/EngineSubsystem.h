#pragma once

#include "Subsystems/Subsystem.h"

#include "EngineSubsystem.generated.h"

/// One for all machines, as when they play in one editor process.
UCLASS(Abstract)
class UEngineSubsystem : public USubsystem {
    GENERATED_BODY()
};
