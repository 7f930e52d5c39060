#include "Saboteurs.h"

#include <chrono>

namespace {

// The optimiser cannot see through this, so it keeps each fault as it is written.
volatile bool bGoOn = true;

int32 Descend(int32 Depth) {
    volatile int32 Frame = Depth;
    return bGoOn ? Descend(Depth + 1) + Frame : 0;
}

}  // namespace

void ASaboteur::OnAcquiredFromPool_Implementation(const FTransform& Transform) {
    SetActorHiddenInGame(false);
    SetActorEnableCollision(true);
    SetActorTransform(Transform);
    if (++Uses > 1) {
        Sabotage();
    }
}

void ASaboteur::OnReleasedToPool_Implementation() {
    SetActorHiddenInGame(true);
    SetActorEnableCollision(false);
}

void ANullReader::Sabotage() {
    Uses += *Missing;
}

void AFailedCheck::Sabotage() {
    checkf(Uses == 1, TEXT("used %d times"), Uses);
}

void AEndlessLoop::Sabotage() {
    while (bGoOn) {
    }
}

void AEndlessRecursion::Sabotage() {
    Uses += Descend(0);
}

void AHoarder::Sabotage() {
    TArray<TArray<uint8>> Hoard;
    while (bGoOn) {
        Hoard.AddDefaulted_GetRef().Reserve(1 << 20);
    }
}

void AClockReader::Sabotage() {
    Stamp = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void AStaticCounter::Sabotage() {
    static double Issued = 0;
    Serial = Issued += 10;
}
