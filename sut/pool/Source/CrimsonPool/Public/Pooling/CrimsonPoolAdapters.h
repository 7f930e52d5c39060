// Which adapter serves which class.
#pragma once

#include "CoreMinimal.h"
#include "Pooling/ICrimsonPoolableAdapter.h"

class UClass;

/// Register in StartupModule: an instance keeps the handling that its class had when it was spawned.
class CRIMSONPOOL_API FCrimsonPoolAdapters {
public:
    /// Covers the class and its subclasses, and replaces an earlier adapter for the same class.
    static void Register(UClass* Class, const TSharedRef<ICrimsonPoolableAdapter>& Adapter);
    static void Unregister(UClass* Class);

    /// The adapter of the most derived registered class that this one is or inherits from.
    static TSharedPtr<ICrimsonPoolableAdapter> Find(UClass* Class);
    static TSharedPtr<ICrimsonPoolableAdapter> FindExact(UClass* Class);
    static TArray<UClass*> GetRegisteredClasses();
};
