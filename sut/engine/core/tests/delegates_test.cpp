#include <gmock/gmock.h>

#include "CoreMinimal.h"
#include "engine/assumptions.h"
#include "engine/broadcast_hook.h"

// The real one belongs to the object layer, which is not linked here.
class UObject : public UObjectBase {
public:
    UObject() { InternalIndex = poolcheck::engine::add_object(this); }
    UE_NONCOPYABLE(UObject)
    ~UObject() { poolcheck::engine::remove_object(InternalIndex); }

    void Destroy() { poolcheck::engine::set_object_garbage(InternalIndex); }
    void Add(int32 Amount) { Total += Amount; }
    void Subtract(int32 Amount) { Total -= Amount; }
    int32 Scaled(int32 Amount, int32 Factor) const { return Total + Amount * Factor; }

    int32 Total = 0;
};

namespace {

namespace engine = poolcheck::engine;

DECLARE_MULTICAST_DELEGATE_OneParam(FOnAmount, int32);
DECLARE_DELEGATE_RetVal_OneParam(int32, FCompute, int32);

TEST(WeakObjectPtr, IsNullOnceItsObjectIsDestroyedEvenIfTheSlotIsReused) {
    auto object = MakeUnique<UObject>();
    const uint32 index = object->GetUniqueID();
    const FWeakObjectPtr weak(object.Get());
    EXPECT_EQ(weak.Get(), object.Get());
    object->Destroy();
    EXPECT_TRUE(weak.IsStale() && weak == FWeakObjectPtr());
    EXPECT_EQ(weak.Get(true), object.Get());
    object.Reset();
    const UObject successor;
    EXPECT_EQ(successor.GetUniqueID(), index);
    EXPECT_EQ(weak.Get(true), nullptr);
}

TEST(Delegate, PassesItsPayloadLastAndEndsWithItsObject) {
    UObject object;
    FCompute compute;
    compute.BindUObject(&object, &UObject::Scaled, 10);
    EXPECT_EQ(compute.Execute(4), 40);
    object.Destroy();
    EXPECT_FALSE(compute.IsBound());
    EXPECT_DEATH(compute.Execute(4), "unbound delegate");
}

TEST(Delegate, AHandlerMayUnbindItself) {
    FCompute compute;
    const auto held = MakeShared<int32>(5);
    compute.BindLambda([&compute, held](int32 /*amount*/) {
        compute.Unbind();
        return held.GetSharedReferenceCount();
    });
    EXPECT_EQ(compute.Execute(0), 2);
    EXPECT_TRUE(held.IsUnique());
}

TEST(Multicast, ObjectAndSharedBindingsAreWeakAndRawAndLambdaOnesAreNot) {
    struct Listener : TSharedFromThis<Listener> {
        void Hear(int32 /*amount*/, int32* calls) { ++*calls; }
    };
    UObject object;
    TSharedPtr<Listener> listener = MakeShared<Listener>();
    int32 weak_calls = 0;
    FOnAmount event;
    event.AddUObject(&object, &UObject::Add);
    event.AddWeakLambda(&object, [&](int32 /*amount*/) { ++weak_calls; });
    event.AddSP(listener.Get(), &Listener::Hear, &weak_calls);
    event.AddRaw(&object, &UObject::Add);
    event.AddLambda([&](int32 amount) { object.Add(amount); });
    event.Broadcast(1);
    object.Destroy();
    listener.Reset();
    event.Broadcast(10);
    EXPECT_EQ(object.Total, 23);
    EXPECT_EQ(weak_calls, 2);
}

TEST(Multicast, HandlersMultiplyAndRemoveAllMissesLambdas) {
    UObject object;
    FOnAmount event;
    event.AddUObject(&object, &UObject::Add);
    event.AddUObject(&object, &UObject::Add);
    const FDelegateHandle lambda = event.AddLambda([&](int32 amount) { object.Add(amount); });
    event.Broadcast(1);
    EXPECT_EQ(object.Total, 3);
    EXPECT_EQ(event.RemoveAll(&object), 2);
    EXPECT_TRUE(event.Remove(lambda));
    EXPECT_FALSE(event.IsBound());
}

TEST(Multicast, TheOrderOfHandlersIsASwitch) {
    std::string order;
    FSimpleMulticastDelegate event;
    event.AddLambda([&] { order += 'a'; });
    event.AddLambda([&] { order += 'b'; });
    event.Broadcast();
    engine::set_assumption(engine::Assumption::newest_handler_first, false);
    event.Broadcast();
    engine::reset_assumptions();
    EXPECT_EQ(order, "baab");
}

TEST(Multicast, DuringABroadcastRemovalsCountAtOnceAndAdditionsWait) {
    std::string order;
    FSimpleMulticastDelegate event;
    event.AddLambda([&] { order += "removed"; });
    event.AddLambda([&] {
        event.Clear();
        event.AddLambda([&] { order += "added"; });
    });
    event.Broadcast();
    EXPECT_EQ(order, "");
    event.Broadcast();
    EXPECT_EQ(order, "added");
}

TEST(Multicast, AHandlerMayDestroyTheDelegate) {
    int32 calls = 0;
    auto event = MakeUnique<FSimpleMulticastDelegate>();
    event->AddLambda([&] { ++calls; });
    event->AddLambda([&] { event.Reset(); });
    event->Broadcast();
    EXPECT_EQ(calls, 0);
}

TEST(Multicast, TheHookSurroundsEvenAnEmptyBroadcast) {
    struct Hook : engine::NativeBroadcastHook {
        void broadcast_entered(const void* delegate) override { seen.push_back(delegate); }
        void broadcast_left(const void* /*delegate*/) override { seen.push_back(nullptr); }
        std::vector<const void*> seen;
    } hook;
    const FSimpleMulticastDelegate event;
    engine::set_native_broadcast_hook(&hook);
    event.Broadcast();
    engine::set_native_broadcast_hook(nullptr);
    EXPECT_THAT(hook.seen, testing::ElementsAre(&event, nullptr));
}

TEST(Bindings, AreListedWithTheirHandlerAndWhoBoundThem) {
    UObject object;
    FOnAmount second;
    FOnAmount first;
    {
        FOnAmount gone;
        const engine::ActingScope scope({2, &object, 7, false});
        first.AddUObject(&object, &UObject::Add);
        gone.AddUObject(&object, &UObject::Add);
        second.AddUObject(&object, &UObject::Subtract);
    }
    first.AddUObject(&object, &UObject::Add);
    second.AddLambda([](int32 /*amount*/) {});

    std::vector<engine::Binding> seen;
    engine::for_each_binding([&](const engine::Binding& binding) { seen.push_back(binding); });
    ASSERT_EQ(seen.size(), 4);
    EXPECT_TRUE(seen[0].delegate == &first && seen[0].target == &object);
    EXPECT_TRUE(seen[0].bound_by.tag == 7 && seen[1].bound_by.tag == 0);
    EXPECT_TRUE(seen[0].handler == seen[1].handler && seen[0].handler != seen[2].handler);
    EXPECT_EQ(seen[2].name(), "a member function of UObject");
    EXPECT_THAT(seen[3].name(), testing::MatchesRegex("a lambda in .*TestBody\\(\\)"));
}

}  // namespace
