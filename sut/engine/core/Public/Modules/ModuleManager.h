#pragma once

#include "UObject/NameTypes.h"

class IModuleInterface {
public:
    virtual ~IModuleInterface() = default;

    virtual void StartupModule() {}
    virtual void ShutdownModule() {}
    virtual bool IsGameModule() const { return false; }
    virtual bool SupportsDynamicReloading() { return true; }
};

class FDefaultModuleImpl : public IModuleInterface {};

class FDefaultGameModuleImpl : public FDefaultModuleImpl {
public:
    bool IsGameModule() const override { return true; }
};

// Knows the modules that are linked into the program.
class FModuleManager {
public:
    static FModuleManager& Get();

    bool ModuleExists(const TCHAR* Name) const;
    bool IsModuleLoaded(FName Name) const { return GetModule(Name) != nullptr; }
    IModuleInterface* GetModule(FName Name) const;
    IModuleInterface* LoadModule(FName Name);

    template <class T>
    static T* GetModulePtr(FName Name) {
        return static_cast<T*>(Get().GetModule(Name));
    }
    template <class T>
    static T* LoadModulePtr(FName Name) {
        return static_cast<T*>(Get().LoadModule(Name));
    }
    template <class T>
    static T& GetModuleChecked(FName Name) {
        return static_cast<T&>(Checked(Get().GetModule(Name), Name));
    }
    template <class T>
    static T& LoadModuleChecked(FName Name) {
        return static_cast<T&>(Checked(Get().LoadModule(Name), Name));
    }

private:
    static IModuleInterface& Checked(IModuleInterface* Module, FName Name);
};

namespace poolcheck::engine {

struct ModuleRegistration {
    ModuleRegistration(const char* name, IModuleInterface* (*create)());
};

}  // namespace poolcheck::engine

#define IMPLEMENT_MODULE(Class, Name)                                                         \
    static const ::poolcheck::engine::ModuleRegistration ANONYMOUS_VARIABLE(PoolcheckModule)( \
        #Name, []() -> IModuleInterface* { return new Class(); });
#define IMPLEMENT_GAME_MODULE(Class, Name) IMPLEMENT_MODULE(Class, Name)
#define IMPLEMENT_PRIMARY_GAME_MODULE(Class, Name, Game) IMPLEMENT_MODULE(Class, Name)
