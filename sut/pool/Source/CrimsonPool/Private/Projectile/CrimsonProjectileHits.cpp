// What a projectile does to the actors that it touches.
#include "GameFramework/DamageType.h"
#include "GameFramework/Pawn.h"
#include "Kismet/GameplayStatics.h"
#include "Projectile/CrimsonProjectile.h"

// True if the victim was struck and this flight is still on.
bool ACrimsonProjectile::Strike(AActor* Victim) {
    // One move can report several contacts, and the first may already have ended the flight.
    if (!bHitWindowOpen || Victim == nullptr || Victim == GetOwner() || Victim == GetInstigator() ||
        Victim->IsA<ACrimsonProjectile>() || Victims.Contains(Victim)) {
        return false;
    }
    Victims.Add(Victim);
    const uint32 Use = Activation.UseCount;
    UGameplayStatics::ApplyDamage(Victim, Damage, GetInstigatorController(), this, UDamageType::StaticClass());
    OnImpact.Broadcast(this, Victim);
    return bHitWindowOpen && Use == Activation.UseCount;
}

void ACrimsonProjectile::HandleOverlap(UPrimitiveComponent* /*Component*/, AActor* Other,
                                       UPrimitiveComponent* /*OtherComponent*/, int32 /*OtherBodyIndex*/,
                                       bool /*bFromSweep*/, const FHitResult& /*Hit*/) {
    if (!Strike(Other)) {
        return;
    }
    if (PiercesLeft > 0) {
        --PiercesLeft;
    } else {
        Expire(ECrimsonExpiry::Impact);
    }
}

// The movement goes on to bounce or to stop.
void ACrimsonProjectile::HandleHit(UPrimitiveComponent* /*Component*/, AActor* Other,
                                   UPrimitiveComponent* /*OtherComponent*/, FVector /*NormalImpulse*/,
                                   const FHitResult& /*Hit*/) {
    Strike(Other);
}

void ACrimsonProjectile::HandleStop(const FHitResult& /*Hit*/) {
    Expire(ECrimsonExpiry::Impact);
}
