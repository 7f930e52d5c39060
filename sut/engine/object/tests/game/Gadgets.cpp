#include "Gadgets.h"

#include UE_INLINE_GENERATED_CPP_BY_NAME(Gadgets)

UGadget::UGadget(const FObjectInitializer& ObjectInitializer) : Super(ObjectInitializer) {
    Part = CreateDefaultSubobject<UPart>(TEXT("Part"));
    Spare = CreateOptionalDefaultSubobject<UPart>(TEXT("Spare"));
    NameInConstructor = GetName();
}

void UGadget::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
}

void UGadget::Ring() {
    Calls.Add(TEXT("Ring"));
    if (WhenRung) {
        WhenRung();
    }
}

bool UGadget::Split(const FVector& Whole, double& OutX, TMap<FName, int32>& OutCounts) {
    OutX = Whole.X;
    OutCounts.Add(TEXT("Axes"), 3);
    return true;
}

FString UGadget::Greet_Implementation(const FString& Whom) {
    return TEXT("Hello ") + Whom;
}

bool UGadget::ServerCharge_Validate(int32 Amount) {
    return Amount >= 0;
}

void UGadget::ServerCharge_Implementation(int32 Amount) {
    Charge += Amount;
}

bool UGadget::RouteRpc(const poolcheck::engine::Function& Function, const poolcheck::engine::Values& Arguments) {
    Calls.Add(FString(Function.name + to_string(poolcheck::engine::Value::of_list(Arguments))));
    return bRunsRpcsHere;
}

ULamp::ULamp(const FObjectInitializer& ObjectInitializer)
    : Super(ObjectInitializer.SetDefaultSubobjectClass<UBigPart>(TEXT("Part"))
                .DoNotCreateDefaultSubobject(TEXT("Spare"))) {}

void ULamp::Switch_Implementation(bool bOn) {
    bIsOn = bOn;
    ++Switches;
}
