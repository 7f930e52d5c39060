#include "Components/TimelineComponent.h"

#include "engine/diagnostics.h"

void FRichCurve::AddKey(float Time, float Value) {
    const int32 Later = Keys.IndexOfByPredicate([&](const FKey& Key) { return Key.Time > Time; });
    Keys.Insert(FKey{Time, Value}, Later == INDEX_NONE ? Keys.Num() : Later);
}

float FRichCurve::Eval(float Time, float DefaultValue) const {
    if (Keys.IsEmpty()) {
        return DefaultValue;
    }
    const int32 Later = Keys.IndexOfByPredicate([&](const FKey& Key) { return Key.Time > Time; });
    if (Later == INDEX_NONE || Later == 0) {
        return (Later == 0 ? Keys[0] : Keys.Last()).Value;
    }
    const FKey& From = Keys[Later - 1];
    const FKey& To = Keys[Later];
    return FMath::Lerp(From.Value, To.Value, (Time - From.Time) / (To.Time - From.Time));
}

void FRichCurve::GetTimeRange(float& OutMin, float& OutMax) const {
    OutMin = Keys.IsEmpty() ? 0 : Keys[0].Time;
    OutMax = Keys.IsEmpty() ? 0 : Keys.Last().Time;
}

UTimelineComponent::UTimelineComponent(const FObjectInitializer& ObjectInitializer) : Super(ObjectInitializer) {
    PrimaryComponentTick.bCanEverTick = true;
    PrimaryComponentTick.bStartWithTickEnabled = false;
    PrimaryComponentTick.TickGroup = TG_PrePhysics;
}

void UTimelineComponent::Start(bool bInReverse) {
    Activate();
    bReverse = bInReverse;
    bPlaying = true;
}

void UTimelineComponent::Play() {
    Start(false);
}

void UTimelineComponent::PlayFromStart() {
    SetPlaybackPosition(0, false);
    Play();
}

void UTimelineComponent::Reverse() {
    Start(true);
}

void UTimelineComponent::ReverseFromEnd() {
    SetPlaybackPosition(GetTimelineLength(), false);
    Reverse();
}

float UTimelineComponent::GetTimelineLength() const {
    if (LengthMode == TL_TimelineLength) {
        return Length;
    }
    float Last = 0;
    for (const FEventKey& Event : Events) {
        Last = FMath::Max(Last, Event.Time);
    }
    for (const FFloatTrack& Track : Tracks) {
        if (const UCurveFloat* Curve = Track.Curve.Get()) {
            float Min = 0;
            float Max = 0;
            Curve->GetTimeRange(Min, Max);
            Last = FMath::Max(Last, Max);
        }
    }
    return Last;
}

void UTimelineComponent::AddInterpFloat(UCurveFloat* Curve, const FOnTimelineFloat& Handler, FName PropertyName,
                                        FName /*TrackName*/) {
    if (!PropertyName.IsNone()) {
        poolcheck::engine::report_unsupported("a timeline track that writes a property by name");
    }
    if (Curve != nullptr) {
        Tracks.Add({Curve, Handler});
    }
}

// An event fires as the position leaves it, or on arrival if it sits at the very end.
void UTimelineComponent::FireEventsBetween(float From, float To) {
    const bool bForward = From < To;
    const bool bAtEnd = bForward ? To >= GetTimelineLength() : To <= 0;
    for (const FEventKey& Event : CopyTemp(Events)) {
        const bool bPassed = bForward ? From <= Event.Time && Event.Time < To : To < Event.Time && Event.Time <= From;
        if (bPassed || (bAtEnd && From != To && Event.Time == To)) {
            Event.Handler.ExecuteIfBound();
        }
    }
}

void UTimelineComponent::SetPlaybackPosition(float NewPosition, bool bFireEvents, bool bFireUpdate) {
    const float OldPosition = std::exchange(Position, NewPosition);
    for (const FFloatTrack& Track : CopyTemp(Tracks)) {
        if (const UCurveFloat* Curve = Track.Curve.Get()) {
            Track.Handler.ExecuteIfBound(Curve->GetFloatValue(NewPosition));
        }
    }
    if (bFireEvents) {
        FireEventsBetween(OldPosition, NewPosition);
    }
    if (bFireUpdate) {
        OnUpdate.ExecuteIfBound();
    }
}

void UTimelineComponent::TickComponent(float DeltaTime, ELevelTick /*TickType*/,
                                       FActorComponentTickFunction* /*ThisTickFunction*/) {
    if (bPlaying) {
        const float End = GetTimelineLength();
        const float Step = DeltaTime * (bReverse ? -PlayRate : PlayRate);
        const float Wanted = Position + Step;
        const float Reached = FMath::Clamp(Wanted, 0.F, End);
        const bool bFinished = Wanted != Reached && !bLooping;
        bPlaying = !bFinished;
        SetPlaybackPosition(Reached, true);
        if (bFinished) {
            OnFinished.ExecuteIfBound();
        } else if (Wanted != Reached && End > 0 && bPlaying) {
            Position = End - Reached;
            SetPlaybackPosition(Position + FMath::Fmod(Wanted - Reached, End), true);
        }
    }
    if (!bPlaying) {
        Deactivate();
    }
}
