#include "Engine/GameInstance.h"
#include "Subsystems/WorldSubsystem.h"
#include "engine/classes.h"
#include "world_state.h"

void FSubsystemCollectionBase::Initialize(UObject& InOuter, const UClass* BaseClass) {
    Outer = &InOuter;
    Base = BaseClass;
    // Worlds are made by the thousand, and few of a program's classes are subsystems.
    static std::vector<UClass*> Candidates;
    static std::size_t ClassesSeen = 0;
    const std::vector<UClass*>& Classes = poolcheck::engine::all_classes();
    if (std::exchange(ClassesSeen, Classes.size()) != Classes.size()) {
        Candidates = Classes;
        std::erase_if(Candidates, [](const UClass* Class) {
            return !Class->IsChildOf(USubsystem::StaticClass()) || Class->HasAnyClassFlags(CLASS_Abstract);
        });
    }
    for (UClass* Class : Candidates) {
        InitializeDependency(Class);
    }
}

USubsystem* FSubsystemCollectionBase::InitializeDependency(UClass* SubsystemClass) {
    if (SubsystemClass == nullptr || !SubsystemClass->IsChildOf(Base)) {
        return nullptr;
    }
    for (USubsystem* Existing : Subsystems) {
        if (Existing->GetClass() == SubsystemClass) {
            return Existing;
        }
    }
    if (SubsystemClass->HasAnyClassFlags(CLASS_Abstract) ||
        !SubsystemClass->GetDefaultObject<USubsystem>()->ShouldCreateSubsystem(Outer)) {
        return nullptr;
    }
    // Listed before Initialize, which may look it up, and moved behind the dependencies that Initialize asks for.
    auto* Subsystem = NewObject<USubsystem>(Outer, SubsystemClass);
    Subsystems.Add(Subsystem);
    Subsystem->Initialize(*this);
    Subsystems.Remove(Subsystem);
    Subsystems.Add(Subsystem);
    return Subsystem;
}

void FSubsystemCollectionBase::Deinitialize() {
    while (!Subsystems.IsEmpty()) {
        Subsystems.Last()->Deinitialize();
        Subsystems.Pop()->MarkAsGarbage();
    }
}

USubsystem* FSubsystemCollectionBase::GetSubsystem(const UClass* SubsystemClass) const {
    USubsystem* OfSubclass = nullptr;
    for (USubsystem* Subsystem : Subsystems) {
        if (Subsystem->GetClass() == SubsystemClass) {
            return Subsystem;
        }
        if (OfSubclass == nullptr && SubsystemClass != nullptr && Subsystem->IsA(SubsystemClass)) {
            OfSubclass = Subsystem;
        }
    }
    return OfSubclass;
}

UWorld* UWorldSubsystem::GetWorld() const {
    return Cast<UWorld>(GetOuter());
}

bool UWorldSubsystem::ShouldCreateSubsystem(UObject* Outer) const {
    return DoesSupportWorldType(CastChecked<UWorld>(Outer)->WorldType);
}

bool UWorldSubsystem::DoesSupportWorldType(EWorldType::Type WorldType) const {
    return WorldType == EWorldType::Game || WorldType == EWorldType::Editor || WorldType == EWorldType::PIE;
}

UWorld* UGameInstanceSubsystem::GetWorld() const {
    const UGameInstance* GameInstance = GetGameInstance();
    return GameInstance != nullptr ? GameInstance->GetWorld() : nullptr;
}

UGameInstance* UGameInstanceSubsystem::GetGameInstance() const {
    return Cast<UGameInstance>(GetOuter());
}

void UGameInstance::Init() {
    EngineState.subsystems.Initialize(*this, UGameInstanceSubsystem::StaticClass());
}

void UGameInstance::Shutdown() {
    EngineState.subsystems.Deinitialize();
}

UGameInstanceSubsystem* UGameInstance::GetSubsystemBase(const UClass* SubsystemClass) const {
    return static_cast<UGameInstanceSubsystem*>(EngineState.subsystems.GetSubsystem(SubsystemClass));
}
