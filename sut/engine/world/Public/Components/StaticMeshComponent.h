#pragma once

#include "Components/MeshComponent.h"
#include "Engine/StaticMesh.h"

#include "StaticMeshComponent.generated.h"

/// Counts as shown and as colliding with or without a mesh, since that is usually assigned in a Blueprint. It has no
/// geometry, so only a forced contact touches it.
UCLASS()
class UStaticMeshComponent : public UMeshComponent {
    GENERATED_BODY()

public:
    explicit UStaticMeshComponent(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    virtual bool SetStaticMesh(UStaticMesh* NewMesh);
    UStaticMesh* GetStaticMesh() const { return StaticMesh; }

private:
    UPROPERTY(EditAnywhere)
    TObjectPtr<UStaticMesh> StaticMesh;
};
