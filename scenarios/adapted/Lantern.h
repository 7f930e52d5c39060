// Inherits from an adapted class, but has hooks of its own, which win over any adapter.
#pragma once

#include "CoreMinimal.h"
#include "Pooling/ICrimsonPoolable.h"
#include "VendorProps.h"

#include "Lantern.generated.h"

UCLASS()
class ALantern : public AVendorTorch, public ICrimsonPoolable {
    GENERATED_BODY()

public:
    void OnAcquiredFromPool_Implementation(const FTransform& Transform) override { Place(Transform); }
    void OnReleasedToPool_Implementation() override { Stow(); }
};
