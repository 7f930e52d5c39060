#pragma once

#include "Components/ActorComponent.h"
#include "Curves/CurveFloat.h"

#include "TimelineComponent.generated.h"

DECLARE_DYNAMIC_DELEGATE(FOnTimelineEvent);
DECLARE_DYNAMIC_DELEGATE_OneParam(FOnTimelineFloat, float, Output);

enum ETimelineLengthMode : uint8 { TL_TimelineLength, TL_LastKeyFrame };

/// Moves a position through time, feeds curves' values at it to their handlers, and fires the events that it passes.
/// It keeps its position and plays on whatever happens to its actor, so a pooled actor has to stop and rewind it.
UCLASS()
class UTimelineComponent : public UActorComponent {
    GENERATED_BODY()

public:
    explicit UTimelineComponent(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    void TickComponent(float DeltaTime, ELevelTick TickType, FActorComponentTickFunction* ThisTickFunction) override;

    void Play();
    void PlayFromStart();
    void Reverse();
    void ReverseFromEnd();
    void Stop() { bPlaying = false; }
    bool IsPlaying() const { return bPlaying; }
    bool IsReversing() const { return bPlaying && bReverse; }
    void SetPlaybackPosition(float NewPosition, bool bFireEvents, bool bFireUpdate = true);
    void SetNewTime(float NewTime) { SetPlaybackPosition(FMath::Clamp(NewTime, 0.F, GetTimelineLength()), false); }
    float GetPlaybackPosition() const { return Position; }

    void SetLooping(bool bNewLooping) { bLooping = bNewLooping; }
    bool IsLooping() const { return bLooping; }
    void SetPlayRate(float NewRate) { PlayRate = NewRate; }
    float GetPlayRate() const { return PlayRate; }
    void SetTimelineLength(float NewLength) { Length = NewLength; }
    void SetTimelineLengthMode(ETimelineLengthMode NewMode) { LengthMode = NewMode; }
    float GetTimelineLength() const;

    /// A null curve adds no track.
    void AddInterpFloat(UCurveFloat* Curve, const FOnTimelineFloat& Handler, FName PropertyName = NAME_None,
                        FName TrackName = NAME_None);
    void AddEvent(float Time, const FOnTimelineEvent& Handler) { Events.Add({Time, Handler}); }
    void SetTimelinePostUpdateFunc(const FOnTimelineEvent& Handler) { OnUpdate = Handler; }
    void SetTimelineFinishedFunc(const FOnTimelineEvent& Handler) { OnFinished = Handler; }

private:
    struct FFloatTrack {
        TWeakObjectPtr<UCurveFloat> Curve;
        FOnTimelineFloat Handler;
    };
    struct FEventKey {
        float Time;
        FOnTimelineEvent Handler;
    };

    void Start(bool bInReverse);
    void FireEventsBetween(float From, float To);

    TArray<FFloatTrack> Tracks;
    TArray<FEventKey> Events;
    FOnTimelineEvent OnUpdate;
    FOnTimelineEvent OnFinished;
    float Position = 0;
    float Length = 5;
    float PlayRate = 1;
    ETimelineLengthMode LengthMode = TL_LastKeyFrame;
    bool bPlaying = false;
    bool bReverse = false;
    bool bLooping = false;
};
