#pragma once

#include "Components/MeshComponent.h"

#include "SkeletalMeshComponent.generated.h"

/// Can be shown and hidden. It has no bones and no animation.
UCLASS()
class USkeletalMeshComponent : public UMeshComponent {
    GENERATED_BODY()

public:
    explicit USkeletalMeshComponent(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    UPROPERTY()
    bool bPauseAnims = false;
};
