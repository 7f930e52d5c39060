#pragma once

#include "Logging/LogMacros.h"
#include "UObject/NameTypes.h"

class FOutputDevice {
public:
    virtual ~FOutputDevice() = default;
    virtual void Serialize(const TCHAR* Text, ELogVerbosity::Type Verbosity, const FName& Category) = 0;

    void Log(ELogVerbosity::Type Verbosity, const FString& Text) { Serialize(*Text, Verbosity, NAME_None); }
    void Log(const FString& Text) { Log(ELogVerbosity::Log, Text); }
    void Logf(ELogVerbosity::Type Verbosity, const TCHAR* Pattern, const auto&... Arguments) {
        Log(Verbosity, FString::Printf(Pattern, Arguments...));
    }
    void Logf(const TCHAR* Pattern, const auto&... Arguments) { Logf(ELogVerbosity::Log, Pattern, Arguments...); }
};

// Writes to the log, under LogCore.
extern FOutputDevice* const GLog;
