#include "engine/modules.h"

#include "Containers/Map.h"
#include "Misc/AssertionMacros.h"
#include "Modules/ModuleManager.h"

namespace poolcheck::engine {
namespace {

struct LinkedModule {
    IModuleInterface* (*create)();
    IModuleInterface* instance;
};

// Never destroyed, since modules are never shut down: they last as long as the worker.
TMap<FName, LinkedModule>& linked_modules() {
    static auto* const table = new TMap<FName, LinkedModule>;
    return *table;
}

}  // namespace

ModuleRegistration::ModuleRegistration(const char* name, IModuleInterface* (*create)()) {
    linked_modules().Add(name, {create, nullptr});
}

void start_modules() {
    TArray<FName> names;
    linked_modules().GetKeys(names);
    names.Sort(FNameLexicalLess());
    for (const FName name : names) {
        FModuleManager::Get().LoadModule(name);
    }
}

}  // namespace poolcheck::engine

FModuleManager& FModuleManager::Get() {
    static FModuleManager Manager;
    return Manager;
}

bool FModuleManager::ModuleExists(const TCHAR* Name) const {
    return poolcheck::engine::linked_modules().Contains(Name);
}

IModuleInterface* FModuleManager::GetModule(FName Name) const {
    return poolcheck::engine::linked_modules().FindRef(Name).instance;
}

IModuleInterface* FModuleManager::LoadModule(FName Name) {
    auto* Module = poolcheck::engine::linked_modules().Find(Name);
    if (Module != nullptr && Module->instance == nullptr) {
        Module->instance = Module->create();
        Module->instance->StartupModule();
    }
    return GetModule(Name);
}

IModuleInterface& FModuleManager::Checked(IModuleInterface* Module, FName Name) {
    checkf(Module != nullptr, "the module %s is not loaded", *Name.ToString());
    return *Module;
}
