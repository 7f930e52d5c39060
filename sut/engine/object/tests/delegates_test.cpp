#include "fixture.h"

namespace poolcheck::engine {
namespace {

class DynamicDelegates : public ObjectTest {
protected:
    UGadget* first = NewObject<UGadget>();
    UGadget* second = NewObject<UGadget>();
    FOnRung rung;
};

TEST_F(DynamicDelegates, PassArgumentsAndResults) {
    first->OnScored.AddDynamic(second, &UGadget::Score);
    first->OnScored.Broadcast(first, TEXT("goal"));
    EXPECT_EQ(calls(second), "goal");

    FDoubler doubler;
    EXPECT_DEATH(doubler.Execute(4), "not bound");
    doubler.BindUFunction(first, TEXT("Double"));
    EXPECT_EQ(doubler.Execute(4), 8);
}

TEST_F(DynamicDelegates, ADuplicateFailsAnEnsureIsAddedAndIsRemovedOneAtATime) {
    rung.AddDynamic(first, &UGadget::Ring);
    rung.AddDynamic(first, &UGadget::Ring);
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("Ring is already bound")));
    rung.Broadcast();
    EXPECT_EQ(calls(first), "Ring Ring");
    rung.RemoveDynamic(first, &UGadget::Ring);
    EXPECT_TRUE(rung.IsAlreadyBound(first, &UGadget::Ring));
}

TEST_F(DynamicDelegates, AddUniqueBindsOnce) {
    rung.AddUniqueDynamic(first, &UGadget::Ring);
    rung.AddUniqueDynamic(TObjectPtr<UGadget>(first), &UGadget::Ring);
    rung.Broadcast();
    EXPECT_EQ(calls(first), "Ring");
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(DynamicDelegates, OnlyAUFunctionCanBeBound) {
    rung.AddDynamic(first, &UGadget::NotAUFunction);
    EXPECT_FALSE(rung.IsBound());
    EXPECT_THAT(complaints, ElementsAre(HasSubstr("NotAUFunction, which is not a UFUNCTION")));
}

TEST_F(DynamicDelegates, DestroyedTargetsAreSkipped) {
    rung.AddDynamic(first, &UGadget::Ring);
    first->MarkAsGarbage();
    rung.Broadcast();
    EXPECT_EQ(calls(first), "");
}

TEST_F(DynamicDelegates, OrderAndRemovalDuringABroadcastFollowTheAssumptions) {
    first->WhenRung = [&] { rung.RemoveAll(second); };
    const auto second_runs = [&](bool newest_first, bool removed_still_runs) {
        set_assumption(Assumption::newest_handler_first, newest_first);
        set_assumption(Assumption::removed_handler_still_runs, removed_still_runs);
        second->Calls.Reset();
        rung.AddUniqueDynamic(first, &UGadget::Ring);
        rung.AddUniqueDynamic(second, &UGadget::Ring);
        rung.Broadcast();
        return !second->Calls.IsEmpty();
    };
    EXPECT_FALSE(second_runs(false, false));
    EXPECT_TRUE(second_runs(false, true));
    EXPECT_TRUE(second_runs(true, false));
}

TEST_F(DynamicDelegates, AHandlerAddedDuringABroadcastWaitsForTheNext) {
    first->WhenRung = [&] { rung.AddUniqueDynamic(second, &UGadget::Ring); };
    rung.AddDynamic(first, &UGadget::Ring);
    rung.Broadcast();
    EXPECT_EQ(calls(second), "");
}

TEST_F(DynamicDelegates, TheHookSeesABroadcastWithNoHandlers) {
    std::string seen;
    set_broadcast_hook([&](const void* delegate, TFunctionRef<Values()> arguments) {
        EXPECT_EQ(delegate, property(first, "OnScored").address(first));
        seen = to_string(Value::of_list(arguments()));
    });
    first->OnScored.Broadcast(second, TEXT("goal"));
    EXPECT_EQ(seen, "[Gadget_1, \"goal\"]");
}

TEST_F(DynamicDelegates, BindingsAreListedWithWhoMadeThem) {
    {
        const ActingScope scope({.tag = 7});
        rung.AddDynamic(first, &UGadget::Ring);
    }
    std::vector<std::string> seen;
    for_each_binding([&](const Binding& each) { seen.push_back(each.name() + std::to_string(each.bound_by.tag)); });
    EXPECT_THAT(seen, ElementsAre("Ring7"));
}

}  // namespace
}  // namespace poolcheck::engine
