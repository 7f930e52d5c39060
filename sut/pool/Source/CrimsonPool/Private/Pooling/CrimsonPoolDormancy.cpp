// Keeping clients' copies alive while an instance is parked.
#include "CrimsonPoolLog.h"
#include "Pooling/CrimsonPoolInstance.h"
#include "Pooling/CrimsonPoolSubsystem.h"

// This comes before any write: what changes while an actor is dormant may never be sent.
void UCrimsonPoolSubsystem::Wake(AActor& Actor) const {
    if (Actor.GetIsReplicated()) {
        Actor.SetNetDormancy(DORM_Awake);
    }
}

void UCrimsonPoolSubsystem::PutToSleep(AActor& Actor, FCrimsonClassPool& Pool) const {
    if (!Actor.GetIsReplicated()) {
        return;
    }
    if (bUseNetDormancyWhilePooled) {
        Actor.SetNetDormancy(DORM_DormantAll);
    } else if (!Pool.bWarnedOfNoDormancy) {
        Pool.bWarnedOfNoDormancy = true;
        UE_LOG(LogCrimsonPool, Warning,
               TEXT("%s replicates, but net dormancy is off for pooled actors: clients will destroy their copies of "
                    "parked instances. Turn on bUseNetDormancyWhilePooled."),
               *Actor.GetClass()->GetName());
    }
}
