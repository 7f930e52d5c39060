#pragma once

#include "Components/SceneComponent.h"
#include "Sound/SoundBase.h"

#include "AudioComponent.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnAudioFinished);

/// Each play is reported as an effect and lasts the sound's Duration, or one second without a sound.
UCLASS()
class UAudioComponent : public USceneComponent {
    GENERATED_BODY()

public:
    explicit UAudioComponent(const FObjectInitializer& ObjectInitializer = FObjectInitializer::Get());

    void Activate(bool bReset = false) override;
    void Deactivate() override;
    virtual void Play(float StartTime = 0);
    virtual void Stop();
    /// Fades take no time.
    void FadeIn(float /*Duration*/, float /*Level*/ = 1, float StartTime = 0) { Play(StartTime); }
    void FadeOut(float /*Duration*/, float /*Level*/) { Stop(); }
    virtual bool IsPlaying() const { return IsActive(); }
    void SetSound(USoundBase* NewSound);
    USoundBase* GetSound() const { return Sound; }
    void SetVolumeMultiplier(float NewVolume) { VolumeMultiplier = NewVolume; }
    void SetPitchMultiplier(float NewPitch) { PitchMultiplier = NewPitch; }

    UPROPERTY(EditAnywhere)
    TObjectPtr<USoundBase> Sound;
    UPROPERTY(EditAnywhere)
    float VolumeMultiplier = 1;
    UPROPERTY(EditAnywhere)
    float PitchMultiplier = 1;
    bool bAutoDestroy = false;

    /// When a play runs to its end.
    UPROPERTY(BlueprintAssignable)
    FOnAudioFinished OnAudioFinished;

private:
    void Finish();

    FTimerHandle FinishTimer;
};
