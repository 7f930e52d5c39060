// The library functions that play a one-off effect.
#include "Components/AudioComponent.h"
#include "Components/DecalComponent.h"
#include "Kismet/GameplayStatics.h"
#include "NiagaraFunctionLibrary.h"
#include "effects.h"
#include "world_state.h"

namespace engine = poolcheck::engine;

namespace {

// Where a one-off component goes: loose in a world, or under a parent whose actor then owns it.
struct Placement {
    const UObject* context;
    FTransform transform;
    USceneComponent* parent = nullptr;
    FName socket{};
    EAttachLocation::Type rule = EAttachLocation::KeepWorldPosition;
};

Placement attached_to(USceneComponent* parent, FName socket, const FVector& location, const FRotator& rotation,
                      EAttachLocation::Type rule) {
    return {parent, FTransform(rotation, location), parent, socket, rule};
}

// `prepare` runs before registration, which starts what activates itself.
template <class Component, class Prepare>
Component* spawn_component(const Placement& place, Prepare prepare) {
    UWorld* world = place.context != nullptr ? place.context->GetWorld() : nullptr;
    if (world == nullptr || world->bIsTearingDown || (place.parent != nullptr && !IsValid(place.parent))) {
        return nullptr;
    }
    AActor* owner = place.parent != nullptr ? place.parent->GetOwner() : nullptr;
    const engine::EngineWrites quiet(owner);
    auto* component = NewObject<Component>(owner != nullptr ? static_cast<UObject*>(owner) : world);
    component->EngineState.spawned_for = engine::source_of(place.context);
    component->SetupAttachment(place.parent, place.socket);
    if (place.rule == EAttachLocation::KeepWorldPosition) {
        component->SetWorldTransform(place.transform);
    } else {
        component->SetRelativeTransform(place.transform);
    }
    prepare(*component);
    component->RegisterComponentWithWorld(world);
    return component;
}

UAudioComponent* spawn_sound(const Placement& place, USoundBase* sound, float volume, float pitch, float start_time) {
    auto* component = spawn_component<UAudioComponent>(place, [&](UAudioComponent& audio) {
        audio.Sound = sound;
        audio.VolumeMultiplier = volume;
        audio.PitchMultiplier = pitch;
        audio.bAutoActivate = false;
        audio.bAutoDestroy = true;
    });
    if (component != nullptr) {
        component->Play(start_time);
    }
    return component;
}

UParticleSystemComponent* spawn_emitter(const Placement& place, UParticleSystem* emitter, bool auto_destroy) {
    return spawn_component<UParticleSystemComponent>(place, [&](UParticleSystemComponent& particles) {
        particles.Template = emitter;
        particles.bAutoDestroy = auto_destroy;
    });
}

UNiagaraComponent* spawn_niagara(const Placement& place, UNiagaraSystem* system, bool auto_destroy, bool activate) {
    return spawn_component<UNiagaraComponent>(place, [&](UNiagaraComponent& niagara) {
        niagara.SetAsset(system);
        niagara.bAutoDestroy = auto_destroy;
        niagara.bAutoActivate = activate;
    });
}

UDecalComponent* spawn_decal(const Placement& place, UMaterialInterface* material, const FVector& size,
                             float life_span) {
    auto* component = spawn_component<UDecalComponent>(place, [&](UDecalComponent& decal) {
        decal.SetDecalMaterial(material);
        decal.DecalSize = size;
    });
    if (component != nullptr) {
        component->SetLifeSpan(life_span);
        engine::report_effect({.kind = engine::EffectKind::decal,
                               .source = engine::source_of(place.context),
                               .name = {},
                               .location = component->GetComponentLocation()},
                              material);
    }
    return component;
}

}  // namespace

void AActor::MakeNoise(float Loudness, APawn* /*NoiseInstigator*/, const FVector& NoiseLocation, float /*MaxRange*/,
                       FName /*Tag*/) {
    UGameplayStatics::PlaySoundAtLocation(this, nullptr, NoiseLocation.IsZero() ? GetActorLocation() : NoiseLocation,
                                          Loudness);
}

void UGameplayStatics::PlaySound2D(const UObject* WorldContextObject, USoundBase* Sound, float Volume, float Pitch,
                                   float StartTime) {
    PlaySoundAtLocation(WorldContextObject, Sound, FVector::ZeroVector, Volume, Pitch, StartTime);
}

void UGameplayStatics::PlaySoundAtLocation(const UObject* WorldContextObject, USoundBase* Sound,
                                           const FVector& Location, float Volume, float /*Pitch*/, float /*StartTime*/,
                                           USoundAttenuation* /*Attenuation*/) {
    engine::report_effect({.kind = engine::EffectKind::sound,
                           .source = engine::source_of(WorldContextObject),
                           .name = {},
                           .amount = Volume,
                           .location = Location},
                          Sound);
}

void UGameplayStatics::PlaySoundAtLocation(const UObject* WorldContextObject, USoundBase* Sound,
                                           const FVector& Location, const FRotator& /*Rotation*/, float Volume,
                                           float Pitch, float StartTime, USoundAttenuation* Attenuation) {
    PlaySoundAtLocation(WorldContextObject, Sound, Location, Volume, Pitch, StartTime, Attenuation);
}

UAudioComponent* UGameplayStatics::SpawnSoundAtLocation(const UObject* WorldContextObject, USoundBase* Sound,
                                                        const FVector& Location, const FRotator& Rotation, float Volume,
                                                        float Pitch, float StartTime) {
    return spawn_sound({WorldContextObject, FTransform(Rotation, Location)}, Sound, Volume, Pitch, StartTime);
}

UAudioComponent* UGameplayStatics::SpawnSoundAttached(USoundBase* Sound, USceneComponent* AttachToComponent,
                                                      FName AttachPointName, const FVector& Location,
                                                      EAttachLocation::Type LocationType,
                                                      bool /*bStopWhenAttachedToDestroyed*/, float Volume, float Pitch,
                                                      float StartTime) {
    return spawn_sound(attached_to(AttachToComponent, AttachPointName, Location, FRotator::ZeroRotator, LocationType),
                       Sound, Volume, Pitch, StartTime);
}

UParticleSystemComponent* UGameplayStatics::SpawnEmitterAtLocation(const UObject* WorldContextObject,
                                                                   UParticleSystem* Emitter,
                                                                   const FTransform& Transform, bool bAutoDestroy) {
    return spawn_emitter({WorldContextObject, Transform}, Emitter, bAutoDestroy);
}

UParticleSystemComponent* UGameplayStatics::SpawnEmitterAtLocation(const UObject* WorldContextObject,
                                                                   UParticleSystem* Emitter, const FVector& Location,
                                                                   const FRotator& Rotation, bool bAutoDestroy) {
    return spawn_emitter({WorldContextObject, FTransform(Rotation, Location)}, Emitter, bAutoDestroy);
}

UParticleSystemComponent* UGameplayStatics::SpawnEmitterAtLocation(const UObject* WorldContextObject,
                                                                   UParticleSystem* Emitter, const FVector& Location,
                                                                   const FRotator& Rotation, const FVector& Scale,
                                                                   bool bAutoDestroy) {
    return spawn_emitter({WorldContextObject, FTransform(Rotation, Location, Scale)}, Emitter, bAutoDestroy);
}

UParticleSystemComponent* UGameplayStatics::SpawnEmitterAttached(
    UParticleSystem* Emitter, USceneComponent* AttachToComponent, FName AttachPointName, const FVector& Location,
    const FRotator& Rotation, EAttachLocation::Type LocationType, bool bAutoDestroy) {
    return spawn_emitter(attached_to(AttachToComponent, AttachPointName, Location, Rotation, LocationType), Emitter,
                         bAutoDestroy);
}

UDecalComponent* UGameplayStatics::SpawnDecalAtLocation(const UObject* WorldContextObject, UMaterialInterface* Material,
                                                        const FVector& Size, const FVector& Location,
                                                        const FRotator& Rotation, float LifeSpan) {
    return spawn_decal({WorldContextObject, FTransform(Rotation, Location)}, Material, Size, LifeSpan);
}

UDecalComponent* UGameplayStatics::SpawnDecalAttached(UMaterialInterface* Material, const FVector& Size,
                                                      USceneComponent* AttachToComponent, FName AttachPointName,
                                                      const FVector& Location, const FRotator& Rotation,
                                                      EAttachLocation::Type LocationType, float LifeSpan) {
    return spawn_decal(attached_to(AttachToComponent, AttachPointName, Location, Rotation, LocationType), Material,
                       Size, LifeSpan);
}

UNiagaraComponent* UNiagaraFunctionLibrary::SpawnSystemAtLocation(const UObject* WorldContextObject,
                                                                  UNiagaraSystem* System, const FVector& Location,
                                                                  const FRotator& Rotation, const FVector& Scale,
                                                                  bool bAutoDestroy, bool bAutoActivate,
                                                                  ENCPoolMethod /*PoolingMethod*/,
                                                                  bool /*bPreCullCheck*/) {
    return spawn_niagara({WorldContextObject, FTransform(Rotation, Location, Scale)}, System, bAutoDestroy,
                         bAutoActivate);
}

UNiagaraComponent* UNiagaraFunctionLibrary::SpawnSystemAttached(
    UNiagaraSystem* System, USceneComponent* AttachToComponent, FName AttachPointName, const FVector& Location,
    const FRotator& Rotation, EAttachLocation::Type LocationType, bool bAutoDestroy, bool bAutoActivate,
    ENCPoolMethod /*PoolingMethod*/, bool /*bPreCullCheck*/) {
    return spawn_niagara(attached_to(AttachToComponent, AttachPointName, Location, Rotation, LocationType), System,
                         bAutoDestroy, bAutoActivate);
}
