// The twin cannot see a mistake that a fresh projectile makes too, so these conditions state what a shot is to do.
#include <algorithm>

#include "Components/SphereComponent.h"
#include "EngineUtils.h"
#include "GameFramework/Pawn.h"
#include "GameFramework/ProjectileMovementComponent.h"
#include "LoggedShot.h"
#include "Obstacle.h"
#include "Tracer.h"
#include "poolcheck/scenario.h"

namespace poolcheck {
namespace {

void launch(ALoggedShot& shot, Caller& caller) {
    FCrimsonLaunchParams params;
    params.MaxRange = static_cast<float>(caller.number("MaxRange"));
    params.HomingTarget = caller.flag("bHoming") ? &caller.target(1) : nullptr;
    shot.bRebound = caller.flag("bRebound");
    shot.SetActorScale3D(FVector(caller.number("Size")));
    caller.use().note("own tick") = 0;
    caller.use().note("range ends") = caller.use().distance_travelled() + params.MaxRange;
    shot.Launch(params);
}

void obstruct(ALoggedShot& shot, Caller& caller) {
    const FVector place = shot.GetActorLocation() + shot.GetActorForwardVector() * caller.number("Ahead");
    UClass* const kind = caller.flag("bWall") ? AWall::StaticClass() : AObstacle::StaticClass();
    shot.GetWorld()->SpawnActor<AObstacle>(kind, FTransform(place));
}

void tick_for_own_reasons(ALoggedShot& shot, Caller& caller) {
    caller.use().note("own tick") = 1;
    shot.SetActorTickEnabled(true);
}

void fire_stray(ALoggedShot& shot, Caller& /*caller*/) {
    FCrimsonLaunchParams params;
    params.LifetimeOverride = 0.1F;
    shot.GetWorld()
        ->SpawnActor<ACrimsonProjectile>(FVector(0, 0, -5000), FRotator::ZeroRotator)
        ->LaunchProjectile(params);
}

bool leaves_no_spent_stray(const ALoggedShot& shot, Use& /*use*/) {
    for (TActorIterator<ACrimsonProjectile> each(shot.GetWorld()); each; ++each) {
        if (each->GetClass() == ACrimsonProjectile::StaticClass() && !each->IsInFlight()) {
            return false;
        }
    }
    return true;
}

bool is_still(const ALoggedShot& shot) {
    const UProjectileMovementComponent& movement = shot.GetMovement();
    return !movement.IsActive() && !movement.IsComponentTickEnabled() && movement.Velocity.IsZero();
}

bool is_live_from_launch(const ALoggedShot& shot, Use& use) {
    const bool launched = shot.Log.bLaunched;
    const bool idle = is_still(shot) && (!shot.IsActorTickEnabled() || use.note("own tick") == 1);
    return shot.IsInFlight() == launched && shot.IsHidden() != launched && shot.GetActorEnableCollision() == launched &&
           idle != launched && shot.GetVelocity().Equals(shot.GetMovement().Velocity);
}

bool counts_pierces(const ALoggedShot& shot, Use& /*use*/) {
    const int left = shot.Pierces - shot.Log.Struck.Num();
    return shot.IsInFlight() ? shot.Log.Walls == 0 && left >= 0 && shot.GetPiercesLeft() == left
                             : shot.GetPiercesLeft() == 0;
}

bool strikes_what_it_is_in(const ALoggedShot& shot, Use& /*use*/) {
    for (TActorIterator<AObstacle> each(shot.GetWorld()); each && shot.IsInFlight(); ++each) {
        const bool inside = FVector::Dist(each->GetActorLocation(), shot.GetActorLocation()) < AObstacle::Radius;
        if (inside && !each->IsA<AWall>() && !shot.EverStruck.Contains(*each)) {
            return false;
        }
    }
    return true;
}

bool passes_only_its_shooter(const ALoggedShot& shot, Use& /*use*/) {
    const auto& ignored = shot.GetCollision().GetMoveIgnoreActors();
    const auto is_ignored = [&](AActor* actor) { return !IsValid(actor) || ignored.Contains(actor); };
    const auto is_shooter = [&](const AActor* actor) {
        return !IsValid(actor) || actor == shot.GetOwner() || actor == shot.GetInstigator();
    };
    return !shot.IsInFlight() || (is_ignored(shot.GetOwner()) && is_ignored(shot.GetInstigator()) &&
                                  std::all_of(ignored.begin(), ignored.end(), is_shooter));
}

bool gives_true_reason(const ALoggedShot& shot, Use& use) {
    constexpr double rounding = 1e-3;
    const FFlightLog& log = shot.Log;
    if (!log.bExpired) {
        return use.ending() != Ending::self;
    }
    if (log.Walls > 0 || log.Struck.Num() > shot.Pierces) {
        return log.Reason == ECrimsonExpiry::Impact;
    }
    const double flown = shot.GetWorld()->GetTimeSeconds() - log.LaunchedAt;
    return log.Reason == ECrimsonExpiry::Range    ? log.bRanged
           : log.Reason == ECrimsonExpiry::Impact ? false
                                                  : flown >= shot.DefaultLifetime - rounding;
}

}  // namespace
}  // namespace poolcheck

POOLCHECK_SCENARIO(combat) {
    using namespace poolcheck;
    using Shot = const ALoggedShot;
    scenario.about = "the bundled projectile among obstacles, launched late, again, or not at all";
    auto shots = scenario.actor<ALoggedShot>();
    // A launch sets these, and nothing reads them before it.
    for (const char* member : {"Victims", "LastLocation", "RangeLeft", "PiercesLeft", "bExpiring"}) {
        shots.keeps(member);
    }
    shots.starts({.visible = false, .colliding = false, .ticking = false})
        .action("Launch",
                {one_of("MaxRange", {0.0, 300.0}), flag("bHoming"), flag("bRebound"), one_of("Size", {1.0, 2.0})},
                launch)
        .action("Obstruct", {one_of("Ahead", {0.0, 100.0, 200.0}), flag("bWall")}, obstruct)
        .action("FireStray", {}, fire_stray)
        .action("TickForOwnReasons", {}, tick_for_own_reasons)
        .always("a shot replicates", [](Shot& shot, Use&) { return shot.GetIsReplicated(); })
        .always("a shot is inert until it is launched, and live from then on", is_live_from_launch)
        .always("a shot goes on only through as many victims as it may pierce, and no wall", counts_pierces)
        .always("a shot strikes what it is inside", strikes_what_it_is_in)
        .always("a shot's moves ignore its owner and instigator, and nobody else", passes_only_its_shooter)
        .always("a curved flight ends in the frame that uses up its range",
                [](Shot& shot, Use& use) {
                    return !shot.Log.bHoming || !shot.Log.bRanged ||
                           use.distance_travelled() < use.note("range ends") + 1;
                })
        .always("a shot homes if it is asked to",
                [](Shot& shot, Use&) {
                    return !shot.IsInFlight() || shot.GetMovement().HomingTargetComponent.IsValid() == shot.Log.bHoming;
                })
        .always("a shot with no pool is destroyed when it expires", leaves_no_spent_stray)
        .at_end("a flight strikes each victim once, after damaging it, and in plain sight",
                [](Shot& shot, Use&) {
                    return !shot.Log.bStruckTwice && !shot.Log.bStruckUnharmed && !shot.Log.bStruckUnseen;
                })
        .at_end("a wall stops only a shot that touches it", [](Shot& shot, Use&) { return !shot.Log.bStoppedShort; })
        .at_end("a shot ends itself only by expiry, and gives the true reason", gives_true_reason)
        .at_end("an expired shot goes back to its pool",
                [](Shot& shot, Use& use) { return !shot.Log.bExpired || use.ending() != Ending::destroyed; })
        .once_parked("a parked shot is still, and does not tick",
                     [](Shot& shot, Use&) { return is_still(shot) && !shot.IsActorTickEnabled(); })
        .sometimes("a shot is stopped by a wall", [](Shot& shot, Use&) { return shot.Log.Walls > 0; })
        .sometimes("a shot runs out of pierces",
                   [](Shot& shot, Use&) { return shot.Log.Struck.Num() - shot.Log.Walls > shot.Pierces; });
    scenario.actor<ATracer>()
        .starts({.visible = true, .colliding = true})
        .start("Fire")
        .always("a use does not wait for its turn to be sent",
                [](const ATracer& tracer, Use&) { return tracer.bUpdateForced; })
        .always("what a subclass attaches to the root flies along", [](const ATracer& tracer, Use&) {
            return tracer.Glow->GetComponentLocation().Equals(tracer.GetActorLocation());
        });
}
