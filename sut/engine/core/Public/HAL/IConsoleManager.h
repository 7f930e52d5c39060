#pragma once

#include "Delegates/Delegate.h"
#include "Misc/OutputDevice.h"

enum EConsoleVariableFlags : uint32 {
    ECVF_Default = 0,
    ECVF_Cheat = 1,
    ECVF_ReadOnly = 4,
    ECVF_RenderThreadSafe = 0x20,
    ECVF_Scalability = 0x40,
    ECVF_SetByCode = 0x0A000000,
    ECVF_SetByConsole = 0x0B000000,
};

class IConsoleVariable;
using FConsoleVariableDelegate = TDelegate<void(IConsoleVariable*)>;
using FConsoleCommandDelegate = TDelegate<void()>;
using FConsoleCommandWithArgsDelegate = TDelegate<void(const TArray<FString>&)>;
using FConsoleCommandWithWorldDelegate = TDelegate<void(UWorld*)>;
using FConsoleCommandWithOutputDeviceDelegate = TDelegate<void(FOutputDevice&)>;
using FConsoleCommandWithWorldAndArgsDelegate = TDelegate<void(const TArray<FString>&, UWorld*)>;
using FConsoleCommandWithWorldArgsAndOutputDeviceDelegate =
    TDelegate<void(const TArray<FString>&, UWorld*, FOutputDevice&)>;

// Can be found by name for as long as it exists.
class IConsoleObject {
public:
    IConsoleObject(const TCHAR* InName, const TCHAR* InHelp);
    UE_NONCOPYABLE(IConsoleObject)
    virtual ~IConsoleObject();

    const TCHAR* GetHelp() const { return *Help; }
    virtual IConsoleVariable* AsVariable() { return nullptr; }
    virtual void Execute(const TArray<FString>& Arguments, UWorld* World, FOutputDevice& Output) = 0;

private:
    FString Name;
    FString Help;
};

class IConsoleVariable : public IConsoleObject {
public:
    using IConsoleObject::IConsoleObject;

    virtual FString GetString() const = 0;
    bool GetBool() const { return GetString().ToBool(); }
    float GetFloat() const;
    int32 GetInt() const;
    void Set(const auto& Value, EConsoleVariableFlags /*SetBy*/ = ECVF_SetByCode) {
        Store(LexToString(Value));
        OnChanged.ExecuteIfBound(this);
    }
    void SetOnChangedCallback(const FConsoleVariableDelegate& Callback) { OnChanged = Callback; }

    IConsoleVariable* AsVariable() override { return this; }
    IConsoleVariable* operator->() { return this; }
    void Execute(const TArray<FString>& Arguments, UWorld* World, FOutputDevice& Output) override;

protected:
    virtual void Store(const FString& Text) = 0;
    static void Parse(const FString& Text, bool& Out);
    static void Parse(const FString& Text, int32& Out);
    static void Parse(const FString& Text, float& Out);
    static void Parse(const FString& Text, FString& Out);

private:
    FConsoleVariableDelegate OnChanged;
};

template <class T>
class TAutoConsoleVariable : public IConsoleVariable {
public:
    TAutoConsoleVariable(const TCHAR* InName, T Default, const TCHAR* InHelp, uint32 /*Flags*/ = ECVF_Default)
        : IConsoleVariable(InName, InHelp), Value(std::move(Default)) {}

    T GetValueOnGameThread() const { return Value; }
    T GetValueOnAnyThread() const { return Value; }
    FString GetString() const override { return LexToString(Value); }

private:
    void Store(const FString& Text) override { Parse(Text, Value); }

    T Value;
};

class FAutoConsoleVariableRef : public IConsoleVariable {
public:
    template <class T>
    FAutoConsoleVariableRef(const TCHAR* InName, T& Variable, const TCHAR* InHelp, uint32 /*Flags*/ = ECVF_Default)
        : IConsoleVariable(InName, InHelp),
          Read([&Variable] { return LexToString(Variable); }),
          Write([&Variable](const FString& Text) { Parse(Text, Variable); }) {}

    FString GetString() const override { return Read(); }

private:
    void Store(const FString& Text) override { Write(Text); }

    TFunction<FString()> Read;
    TFunction<void(const FString&)> Write;
};

// Takes any of the command delegates above, and gives it those of arguments, world and output that it asks for.
class FAutoConsoleCommand : public IConsoleObject {
public:
    template <class... Params>
    FAutoConsoleCommand(const TCHAR* InName, const TCHAR* InHelp, const TDelegate<void(Params...)>& Command,
                        uint32 /*Flags*/ = ECVF_Default)
        : IConsoleObject(InName, InHelp), Run([Command]([[maybe_unused]] const FContext& Context) {
              Command.ExecuteIfBound(std::get<Params>(Context)...);
          }) {}

    void Execute(const TArray<FString>& Arguments, UWorld* World, FOutputDevice& Output) override {
        Run(FContext(Arguments, World, Output));
    }

private:
    using FContext = std::tuple<const TArray<FString>&, UWorld*, FOutputDevice&>;

    TFunction<void(const FContext&)> Run;
};

using FAutoConsoleCommandWithWorld = FAutoConsoleCommand;
using FAutoConsoleCommandWithWorldAndArgs = FAutoConsoleCommand;
using FAutoConsoleCommandWithOutputDevice = FAutoConsoleCommand;
using FAutoConsoleCommandWithWorldArgsAndOutputDevice = FAutoConsoleCommand;

class IConsoleManager {
public:
    static IConsoleManager& Get();

    IConsoleObject* FindConsoleObject(const TCHAR* Name) const;
    IConsoleVariable* FindConsoleVariable(const TCHAR* Name) const;
    // Runs "name argument..."; false if nothing has that name.
    bool ProcessUserConsoleInput(const TCHAR* Input, FOutputDevice& Output, UWorld* World);
};
