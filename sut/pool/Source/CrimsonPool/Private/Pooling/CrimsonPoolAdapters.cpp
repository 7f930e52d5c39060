#include "Pooling/CrimsonPoolAdapters.h"

#include "UObject/Class.h"
#include "UObject/ObjectKey.h"

namespace {

using FAdapterMap = TMap<TObjectKey<UClass>, TSharedPtr<ICrimsonPoolableAdapter>>;

FAdapterMap& RegisteredAdapters() {
    static FAdapterMap Adapters;
    return Adapters;
}

}  // namespace

void FCrimsonPoolAdapters::Register(UClass* Class, const TSharedRef<ICrimsonPoolableAdapter>& Adapter) {
    if (ensureMsgf(Class != nullptr, TEXT("An adapter needs a class to be registered for"))) {
        RegisteredAdapters().Add(Class, Adapter);
    }
}

void FCrimsonPoolAdapters::Unregister(UClass* Class) {
    RegisteredAdapters().Remove(Class);
}

TSharedPtr<ICrimsonPoolableAdapter> FCrimsonPoolAdapters::Find(UClass* Class) {
    for (UClass* Candidate = Class; Candidate != nullptr; Candidate = Candidate->GetSuperClass()) {
        if (TSharedPtr<ICrimsonPoolableAdapter> Adapter = FindExact(Candidate)) {
            return Adapter;
        }
    }
    return nullptr;
}

TSharedPtr<ICrimsonPoolableAdapter> FCrimsonPoolAdapters::FindExact(UClass* Class) {
    return RegisteredAdapters().FindRef(Class);
}

TArray<UClass*> FCrimsonPoolAdapters::GetRegisteredClasses() {
    TArray<UClass*> Classes;
    for (const auto& Entry : RegisteredAdapters()) {
        if (UClass* Class = Entry.Key.ResolveObjectPtr()) {
            Classes.Add(Class);
        }
    }
    return Classes;
}
