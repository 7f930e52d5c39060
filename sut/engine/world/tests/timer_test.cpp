#include "world_fixture.h"

namespace poolcheck::engine {
namespace {

class Timers : public WorldFixture {
protected:
    FTimerManager& timers() { return world->GetTimerManager(); }
    FTimerHandle set(int id, float seconds, bool loop = false) {
        FTimerHandle made;
        timers().SetTimer(
            made, [this, id] { record(id); }, seconds, loop);
        return made;
    }
    void record(int id) {
        fired.push_back(id);
        frames.push_back(clock.now());
    }

    FTimerHandle handle;
    std::vector<int> fired;
    std::vector<Frame> frames;
};

TEST_F(Timers, FireInTheFirstFrameStrictlyPastTheirDeadline) {
    advance(7);
    set(1, 0.016F);
    set(2, 0.1F);
    set(3, 2);
    advance(200);
    EXPECT_THAT(frames, ElementsAre(7 + 1, 7 + 7, 7 + 121));
    EXPECT_EQ(frames_run, 3);
}

TEST_F(Timers, ARateThatIsNotPositiveOnlyClears) {
    for (const float rate : {0.F, -1.F, std::nanf("")}) {
        handle = set(1, 1);
        timers().SetTimer(
            handle, [&] { record(2); }, rate, false);
        EXPECT_FALSE(handle.IsValid());
    }
    advance(100);
    EXPECT_THAT(fired, IsEmpty());
}

TEST_F(Timers, AnInfiniteRateNeverFires) {
    handle = set(1, std::numeric_limits<float>::infinity());
    advance(1'000'000);
    EXPECT_TRUE(timers().IsTimerActive(handle));
}

TEST_F(Timers, SettingALiveHandleReplacesItsTimer) {
    handle = set(1, 1);
    timers().SetTimer(
        handle, [&] { record(2); }, 2, false);
    advance(30);
    EXPECT_FLOAT_EQ(timers().GetTimerRemaining(handle), 1.5F);
    EXPECT_FLOAT_EQ(timers().GetTimerElapsed(handle), 0.5F);
    advance(100);
    EXPECT_THAT(fired, ElementsAre(2));
    EXPECT_EQ(timers().GetTimerRemaining(handle), -1);
}

TEST_F(Timers, ACallbackMayClearItselfAndOthersThatAreDue) {
    FTimerHandle other;
    timers().SetTimer(
        handle,
        [&] {
            timers().ClearTimer(handle);
            timers().ClearTimer(other);
            record(1);
        },
        1, true);
    other = set(2, 1);
    advance(200);
    EXPECT_THAT(fired, ElementsAre(1));
}

TEST_F(Timers, OneSetInACallbackWaitsForALaterFrame) {
    timers().SetTimerForNextTick([&] {
        record(1);
        set(2, 1e-9F);
    });
    advance(5);
    EXPECT_THAT(frames, ElementsAre(1, 2));
}

TEST_F(Timers, EndWithTheirObjectButPlainLambdasDoNot) {
    AJournalActor* actor = spawn();
    timers().SetTimer(handle, actor, &AJournalActor::Ring, 1, true);
    set(1, 1);
    actor->Destroy();
    take();
    collect_garbage();
    advance(100);
    EXPECT_THAT(take(), IsEmpty());
    EXPECT_THAT(fired, ElementsAre(1));
    EXPECT_EQ(next_busy_frame(*world), never);
}

TEST_F(Timers, ClearingForAnObjectMissesPlainLambdas) {
    AJournalActor* actor = spawn();
    timers().SetTimer(handle, actor, &AJournalActor::Ring, 1);
    set(1, 1);
    timers().ClearAllTimersForObject(actor);
    advance(100);
    EXPECT_THAT(take(), IsEmpty());
    EXPECT_THAT(fired, ElementsAre(1));
}

TEST_F(Timers, RunOnWhileTheActorIsHiddenAndDormant) {
    AJournalActor* actor = spawn();
    timers().SetTimer(handle, actor, &AJournalActor::Ring, 1);
    actor->SetActorHiddenInGame(true);
    actor->SetActorTickEnabled(false);
    actor->SetNetDormancy(DORM_DormantAll);
    advance(61);
    EXPECT_THAT(take(), ElementsAre("Ring"));
}

TEST_F(Timers, EarliestDeadlineFiresFirstWithinAFrame) {
    set(1, 0.012F);
    set(2, 0.011F);
    advance(1);
    EXPECT_THAT(fired, ElementsAre(2, 1));
}

TEST_F(Timers, TiesGoByTagThenSetOrderOrTheReverse) {
    for (const bool newest_first : {false, true}) {
        set_assumption(Assumption::newest_timer_first, newest_first);
        {
            const ActingScope later_use({.tag = 2});
            set(3, 1);
        }
        set(1, 1);
        set(2, 1);
        advance(61);
    }
    EXPECT_THAT(fired, ElementsAre(1, 2, 3, 3, 2, 1));
}

TEST_F(Timers, LoopsDoNotDriftAndCatchUpWithinAFrame) {
    handle = set(1, 0.025F, true);
    advance(601);
    EXPECT_EQ(fired.size(), 400U);
    fired.clear();
    timers().SetTimer(
        handle, [&] { record(2); }, 0.005F, true);
    advance(1);
    EXPECT_THAT(fired, ElementsAre(2, 2, 2));
}

TEST_F(Timers, ALoopCanBeHeldToOncePerFrame) {
    timers().SetTimer(handle, FTimerDelegate::CreateLambda([&] { record(1); }), 0.005F,
                      FTimerManagerTimerParameters{.bLoop = true, .bMaxOncePerFrame = true});
    advance(3);
    EXPECT_THAT(frames, ElementsAre(1, 2, 3));
}

TEST_F(Timers, PausingKeepsTheRemainingTime) {
    handle = set(1, 1);
    advance(20);
    timers().PauseTimer(handle);
    advance(100);
    timers().UnPauseTimer(handle);
    advance(100);
    EXPECT_THAT(frames, ElementsAre(161));
}

}  // namespace
}  // namespace poolcheck::engine
