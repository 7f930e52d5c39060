// Objects for the tests of construction, casts, functions and delegates.
#pragma once

#include "CoreMinimal.h"

#include "Gadgets.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE(FOnRung);
DECLARE_DYNAMIC_MULTICAST_DELEGATE_TwoParams(FOnScored, UGadget*, Scorer, const FString&, Reason);
DECLARE_DYNAMIC_DELEGATE_RetVal_OneParam(int32, FDoubler, int32, Number)

    UINTERFACE(MinimalAPI)
class USwitchable : public UInterface {
    GENERATED_BODY()
};

class GADGETS_API ISwitchable {
    GENERATED_BODY()

public:
    UFUNCTION(BlueprintNativeEvent, BlueprintCallable)
    void Switch(bool bOn);

    UFUNCTION(BlueprintNativeEvent)
    int32 GetWatts() const;

    UFUNCTION(BlueprintImplementableEvent)
    float Flicker(float Seconds);

    int32 Switches = 0;
    uint8 bIsOn : 1;
};

UINTERFACE()
class UDimmable : public USwitchable {
    GENERATED_BODY()
};

class IDimmable : public ISwitchable {
    GENERATED_BODY()
};

UCLASS()
class UPart : public UObject {
    GENERATED_BODY()

public:
    UPROPERTY(EditAnywhere)
    int32 Size = 1;
};

UCLASS()
class UBigPart : public UPart {
    GENERATED_BODY()
};

UCLASS(Config = Game)
class GADGETS_API UGadget : public UObject {
    GENERATED_UCLASS_BODY()

    UPROPERTY()
    TObjectPtr<UPart> Part;
    UPROPERTY()
    UPart* Spare;
    UPROPERTY(Config)
    int32 Volume = 5;
    UPROPERTY(ReplicatedUsing = OnRep_Charge)
    int32 Charge;
    UPROPERTY(BlueprintAssignable)
    FOnRung OnRung;
    UPROPERTY(BlueprintAssignable)
    FOnScored OnScored;

    FString NameInConstructor;
    TArray<FString> Calls;
    TFunction<void()> WhenRung;
    bool bRunsRpcsHere = true;

    UFUNCTION()
    void OnRep_Charge() {}
    UFUNCTION()
    void Ring();
    UFUNCTION()
    void Score(UGadget* /*Scorer*/, const FString& Reason) { Calls.Add(Reason); }
    UFUNCTION(BlueprintCallable)
    int32 Double(int32 Number = 1) const { return Number * 2; }
    int32 Double(int32 First, int32 Second) const { return Double(First + Second); }
    UFUNCTION(BlueprintCallable)
    static bool Split(const FVector& Whole, UPARAM(ref) double& OutX, TMap<FName, int32>& OutCounts);
    void NotAUFunction() {}

    UFUNCTION(BlueprintNativeEvent)
    FString Greet(const FString& Whom);
    UFUNCTION(BlueprintImplementableEvent)
    int32 OnDropped(float Height);
    UFUNCTION(Server, Reliable, WithValidation)
    void ServerCharge(int32 Amount);

    bool RouteRpc(const poolcheck::engine::Function& Function, const poolcheck::engine::Values& Arguments) override;
};

UCLASS()
class ULamp final : public UGadget, public IDimmable {
    GENERATED_BODY()

    explicit ULamp(const FObjectInitializer& ObjectInitializer);

    void Switch_Implementation(bool bOn) override;
};

UCLASS(Abstract)
class UShape : public UObject {
    GENERATED_BODY()

public:
    virtual int32 CountCorners() const PURE_VIRTUAL(UShape::CountCorners, return 0;)
};
