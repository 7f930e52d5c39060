#include "fixture.h"

namespace poolcheck::engine {
namespace {

using Functions = ObjectTest;
using Events = ObjectTest;
using Rpcs = ObjectTest;

TEST_F(Functions, AreInvokedWithValues) {
    auto* gadget = NewObject<UGadget>();
    EXPECT_EQ(function(gadget, "Double").invoke(*gadget, {Value::of_integer(21)}), Value::of_integer(42));
    EXPECT_TRUE(function(gadget, "Double").has(Function::blueprint_pure));

    Values outputs;
    function(gadget, "Split").invoke(*gadget, {to_value(FVector(4, 5, 6))}, &outputs);
    EXPECT_EQ(to_string(Value::of_list(outputs)), "[4, [[\"Axes\", 3]]]");
}

TEST_F(Functions, AreCalledByName) {
    auto* gadget = NewObject<UGadget>();
    struct {
        int32 Number = 4;
        int32 Result = 0;
    } parameters;
    gadget->ProcessEvent(gadget->FindFunction(TEXT("double")), &parameters);
    EXPECT_EQ(parameters.Result, 8);

    FSimpleDelegate native;
    native.BindUFunction(gadget, TEXT("Ring"));
    native.Execute();
    EXPECT_EQ(calls(gadget), "Ring");
}

TEST_F(Events, WithoutASuppliedBodyRunTheImplementationOrGiveZero) {
    auto* lamp = NewObject<ULamp>();
    EXPECT_STREQ(*lamp->Greet(TEXT("you")), "Hello you");
    EXPECT_EQ(lamp->OnDropped(1), 0);
    EXPECT_EQ(ISwitchable::Execute_GetWatts(lamp), 0);
}

TEST_F(Events, TheBodySuppliedForTheMostDerivedClassWins) {
    supply_event("OnDropped", [](ULamp& /*self*/, float height) { return static_cast<int32>(height) + 100; });
    supply_event("OnDropped", [](UGadget& /*self*/, float height) { return static_cast<int32>(height); });
    supply_event("Flicker", [](ULamp& /*self*/, float seconds) { return seconds / 2; });
    EXPECT_EQ(NewObject<UGadget>()->OnDropped(3), 3);
    EXPECT_EQ(NewObject<ULamp>()->OnDropped(3), 103);
    EXPECT_EQ(ISwitchable::Execute_Flicker(NewObject<ULamp>(), 3), 1.5F);
}

TEST_F(Events, ABodyThatDoesNotFitIsRefused) {
    EXPECT_THROW(supply_event("Ring", [](UGadget& /*self*/) {}), std::invalid_argument);
    EXPECT_THROW(supply_event("OnDropped", [](UGadget& /*self*/) {}), std::invalid_argument);
}

TEST_F(Events, TheHookSurroundsTheBody) {
    struct Recorder final : EventHook {
        void event_entered(UObject& object, const Function& event) override { note(object, event); }
        void event_left(UObject& object, const Function& event) override { note(object, event); }
        void note(UObject& object, const Function& event) { seen.push_back(event.name + shown(&object, "Switches")); }
        std::vector<std::string> seen;
    } recorder;
    set_event_hook(&recorder);
    ISwitchable::Execute_Switch(NewObject<ULamp>(), true);
    EXPECT_THAT(recorder.seen, ElementsAre("Switch0", "Switch1"));
}

TEST_F(Events, AnInterfacesEventNeedsExecuteAndAnObjectThatImplementsIt) {
    EXPECT_DEATH(ISwitchable::Execute_Switch(nullptr, true), "null object");
    EXPECT_DEATH(ISwitchable::Execute_Switch(NewObject<UGadget>(), true), "does not implement ISwitchable");
    EXPECT_DEATH(NewObject<ULamp>()->Switch(true), "called directly");
}

TEST_F(Rpcs, RunHereOnlyIfTheirRouteSaysSo) {
    auto* gadget = NewObject<UGadget>();
    gadget->ServerCharge(2);
    gadget->bRunsRpcsHere = false;
    gadget->ServerCharge(3);
    EXPECT_EQ(gadget->Charge, 2);
    EXPECT_EQ(calls(gadget), "ServerCharge[2] ServerCharge[3]");
}

TEST_F(Rpcs, AreValidatedOnReceiptAndNotRoutedAgain) {
    auto* gadget = NewObject<UGadget>();
    EXPECT_TRUE(function(gadget, "ServerCharge").receive(*gadget, {Value::of_integer(5)}));
    EXPECT_FALSE(function(gadget, "ServerCharge").receive(*gadget, {Value::of_integer(-1)}));
    EXPECT_EQ(gadget->Charge, 5);
    EXPECT_EQ(calls(gadget), "");
}

}  // namespace
}  // namespace poolcheck::engine
