#include "Containers/Map.h"
#include "HAL/IConsoleManager.h"

namespace {

// Never destroyed: console objects are statics, and leave it while the program exits.
TMap<FString, IConsoleObject*>& console_objects() {
    static auto* const objects = new TMap<FString, IConsoleObject*>;
    return *objects;
}

}  // namespace

IConsoleObject::IConsoleObject(const TCHAR* InName, const TCHAR* InHelp) : Name(InName), Help(InHelp) {
    console_objects().Add(Name, this);
}

IConsoleObject::~IConsoleObject() {
    if (console_objects().FindRef(Name) == this) {
        console_objects().Remove(Name);
    }
}

float IConsoleVariable::GetFloat() const {
    float Value = 0;
    Parse(GetString(), Value);
    return Value;
}

int32 IConsoleVariable::GetInt() const {
    int32 Value = 0;
    Parse(GetString(), Value);
    return Value;
}

void IConsoleVariable::Execute(const TArray<FString>& Arguments, UWorld* /*World*/, FOutputDevice& Output) {
    if (Arguments.IsEmpty()) {
        Output.Log(GetString());
    } else {
        Set(FString::Join(Arguments, " "), ECVF_SetByConsole);
    }
}

void IConsoleVariable::Parse(const FString& Text, bool& Out) {
    Out = Text.ToBool();
}

void IConsoleVariable::Parse(const FString& Text, int32& Out) {
    Out = Text.IsNumeric() ? FCString::Atoi(*Text) : static_cast<int32>(Text.ToBool());
}

void IConsoleVariable::Parse(const FString& Text, float& Out) {
    Out = Text.IsNumeric() ? FCString::Atof(*Text) : static_cast<float>(Text.ToBool());
}

void IConsoleVariable::Parse(const FString& Text, FString& Out) {
    Out = Text;
}

IConsoleManager& IConsoleManager::Get() {
    static IConsoleManager Manager;
    return Manager;
}

IConsoleObject* IConsoleManager::FindConsoleObject(const TCHAR* Name) const {
    return console_objects().FindRef(Name);
}

IConsoleVariable* IConsoleManager::FindConsoleVariable(const TCHAR* Name) const {
    IConsoleObject* Found = FindConsoleObject(Name);
    return Found != nullptr ? Found->AsVariable() : nullptr;
}

bool IConsoleManager::ProcessUserConsoleInput(const TCHAR* Input, FOutputDevice& Output, UWorld* World) {
    TArray<FString> Words;
    IConsoleObject* Found = FString(Input).ParseIntoArray(Words, " ") > 0 ? FindConsoleObject(*Words[0]) : nullptr;
    if (Found != nullptr) {
        Words.RemoveAt(0);
        Found->Execute(Words, World, Output);
    }
    return Found != nullptr;
}
