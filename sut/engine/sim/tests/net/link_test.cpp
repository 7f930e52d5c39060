#include "net_fixture.h"

namespace poolcheck::engine {
namespace {

class Links : public NetFixture, public NetObserver {
protected:
    Links() { sim.set_net_observer(this); }
    ~Links() override { sim.set_net_observer(nullptr); }
    void notifying(int /*client*/, AActor& /*copy*/, const Property& /*property*/, bool is_torn) override {
        torn += is_torn ? 1 : 0;
    }
    void sent(int client, AActor* original, bool /*lost*/, std::int64_t /*arrives_at_frame*/) override {
        if (client == 1) {
            sent_tags.push_back(tag_of(*original));
        }
    }
    void updated() override { ++updates; }

    // Loses a change to the first members, then delivers one to the second.
    void lose_one_update_and_deliver_the_next() {
        open_channels();
        sim.drop_next_update(1);
        set_tag(probe, 1);
        probe.Pair.First = probe.Packed.First = 1;
        sim.net_tick();
        set_tag(probe, 2);
        probe.Pair.Second = probe.Packed.Second = 2;
        sim.net_tick();
    }

    std::vector<std::uint32_t> sent_tags;
    int torn = 0;
    int updates = 0;
};

TEST_F(Links, DelayHoldsAnUpdateBackAndANetTickDeliversIt) {
    open_channels();
    sim.set_link(1, {.delay_frames = 3});
    probe.Count = 1;
    sim.advance(3);
    EXPECT_EQ(sim.why_missed(probe, 1), Miss::in_flight);
    sim.advance(1);
    EXPECT_EQ(copy()->Count, 1);
    probe.Count = 2;
    sim.advance(1);
    sim.net_tick();
    EXPECT_EQ(copy()->Count, 2);
    EXPECT_TRUE(sim.is_quiet());
}

TEST_F(Links, ALostValueIsSentAgainAsItIsByThen) {
    open_channels();
    sim.drop_next_update(1);
    probe.Count = 1;
    sim.advance(1);
    EXPECT_EQ(sim.why_missed(probe, 1), Miss::packet_lost);
    sim.advance(1);
    probe.Count = 2;
    sim.advance(1);
    EXPECT_THAT(events(), ElementsAre("count 0>2"));
}

TEST_F(Links, ALostOpeningIsSentAgainBeforeLaterUpdatesCount) {
    sim.drop_next_update(1);
    probe.Count = 1;
    sim.advance(1);
    probe.Count = 2;
    sim.advance(3);
    EXPECT_THAT(events(), ElementsAre("count 0>1", "begin", "count 1>2"));
}

TEST_F(Links, APlainStructCanArriveHalfUpdatedAndASerializedOneCannot) {
    lose_one_update_and_deliver_the_next();
    EXPECT_EQ(copy()->Pair.First, 0);
    EXPECT_EQ(copy()->Pair.Second, 2);
    EXPECT_EQ(copy()->Packed.First, 1);
    EXPECT_EQ(torn, 1);
    sim.net_tick();
    EXPECT_EQ(copy()->Pair.First, 1);
}

TEST_F(Links, AtomicStructsTravelWhole) {
    set_assumption(Assumption::atomic_structs, true);
    lose_one_update_and_deliver_the_next();
    EXPECT_EQ(copy()->Pair.First, 1);
    EXPECT_EQ(torn, 0);
}

TEST_F(Links, ValuesNeverGoBackAndReliableCallsKeepTheirOrderOnABadLink) {
    open_channels();
    sim.set_link(1, {.loss_percent = 40, .delay_frames = 2, .jitter_frames = 6});
    std::vector<std::string> calls;
    for (int number = 1; number <= 200; ++number) {
        const int before = copy()->Count;
        probe.Count = number;
        probe.ReliableMulticast(number);
        calls.push_back("reliable " + std::to_string(number));
        sim.advance(1);
        ASSERT_GE(copy()->Count, before);
    }
    sim.heal();
    sim.advance(120);
    EXPECT_TRUE(sim.is_quiet());
    EXPECT_EQ(copy()->Count, 200);
    std::vector<std::string> seen = events();
    EXPECT_LT(std::erase_if(seen, [](const std::string& event) { return event.starts_with("count"); }), 120U);
    EXPECT_EQ(seen, calls);
}

TEST_F(Links, ActorsGoByTagOrTheReverse) {
    ANetProbe& other = spawn();
    set_tag(probe, 2);
    set_tag(other, 1);
    sim.net_tick();
    set_assumption(Assumption::reverse_actor_order, true);
    probe.Count = other.Count = 1;
    sim.net_tick();
    EXPECT_THAT(sent_tags, ElementsAre(1, 2, 2, 1));
}

TEST_F(Links, ANewTagAloneIsNotReportedAsAPacket) {
    open_channels();
    set_tag(probe, 1);
    sim.net_tick();
    EXPECT_EQ(sim.status(probe, 1).tag_seen, 1U);
    EXPECT_THAT(sent_tags, ElementsAre(0));
}

TEST_F(Links, IdleFramesAreJumped) {
    sim.advance(600);
    EXPECT_EQ(updates, 11);
    make_dormant();
    updates = 0;
    sim.advance(1'000'000);
    EXPECT_EQ(updates, 0);
}

}  // namespace
}  // namespace poolcheck::engine
