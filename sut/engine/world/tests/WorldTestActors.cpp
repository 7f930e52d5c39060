#include "WorldTestActors.h"

#include "Engine/World.h"

void ABall::HandleBegin(UPrimitiveComponent* /*Own*/, AActor* Other, UPrimitiveComponent* /*Theirs*/, int32 /*Body*/,
                        bool bSwept, const FHitResult& Hit) {
    LastOther = Other;
    LastHit = Hit;
    Write(bSwept ? "swept in" : "begin");
}

void ABall::HandleEnd(UPrimitiveComponent* /*Own*/, AActor* /*Other*/, UPrimitiveComponent* /*Theirs*/,
                      int32 /*Body*/) {
    Write("end");
}

void ABall::HandleHit(UPrimitiveComponent* /*Own*/, AActor* Other, UPrimitiveComponent* /*Theirs*/, FVector /*Impulse*/,
                      const FHitResult& Hit) {
    LastOther = Other;
    LastHit = Hit;
    Write("hit");
}

void AShot::HandleStop(const FHitResult& /*Hit*/) {
    Write("stop");
}

void AShot::HandleBounce(const FHitResult& /*Hit*/, const FVector& /*Incoming*/) {
    Write("bounce");
}

bool UServerTickSubsystem::ShouldCreateSubsystem(UObject* Outer) const {
    return Outer->GetWorld()->IsNetMode(NM_DedicatedServer);
}
