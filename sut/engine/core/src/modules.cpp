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

struct ModuleTable {
    TMap<FName, LinkedModule> linked;
    TArray<FName> started;
};

// Never destroyed, so that a module that is never shut down stays reachable.
ModuleTable& module_table() {
    static auto* const table = new ModuleTable;
    return *table;
}

}  // namespace

ModuleRegistration::ModuleRegistration(const char* name, IModuleInterface* (*create)()) {
    module_table().linked.Add(name, {create, nullptr});
}

void start_modules() {
    TArray<FName> names;
    module_table().linked.GetKeys(names);
    names.Sort(FNameLexicalLess());
    for (const FName name : names) {
        FModuleManager::Get().LoadModule(name);
    }
}

void shut_down_modules() {
    ModuleTable& table = module_table();
    while (!table.started.IsEmpty()) {
        LinkedModule& module = table.linked[table.started.Pop()];
        module.instance->ShutdownModule();
        delete std::exchange(module.instance, nullptr);
    }
}

}  // namespace poolcheck::engine

FModuleManager& FModuleManager::Get() {
    static FModuleManager Manager;
    return Manager;
}

bool FModuleManager::ModuleExists(const TCHAR* Name) const {
    return poolcheck::engine::module_table().linked.Contains(Name);
}

IModuleInterface* FModuleManager::GetModule(FName Name) const {
    return poolcheck::engine::module_table().linked.FindRef(Name).instance;
}

IModuleInterface* FModuleManager::LoadModule(FName Name) {
    auto* Module = poolcheck::engine::module_table().linked.Find(Name);
    if (Module != nullptr && Module->instance == nullptr) {
        Module->instance = Module->create();
        Module->instance->StartupModule();
        poolcheck::engine::module_table().started.Add(Name);
    }
    return GetModule(Name);
}

IModuleInterface& FModuleManager::Checked(IModuleInterface* Module, FName Name) {
    checkf(Module != nullptr, "the module %s is not loaded", *Name.ToString());
    return *Module;
}
