#include "generate/moves.h"

#include <algorithm>
#include <array>
#include <utility>

#include "generate/motifs.h"
#include "space/references.h"

namespace poolcheck {
namespace {

using StoryUse = Story::Use;

const Contract& contract_of(const Story& story) {
    return story.space().scenario.contract;
}

template <class Fits>
const StoryUse* pick_use(const Author& author, Fits fits) {
    std::vector<const StoryUse*> fitting;
    for (const StoryUse& use : author.story.uses()) {
        if (fits(use)) {
            fitting.push_back(&use);
        }
    }
    if (fitting.empty()) {
        return nullptr;
    }
    return author.dice.percent(author.swarm.newest) ? fitting.back() : author.dice.one_of(fitting);
}

const StoryUse* pick_live(const Author& author) {
    return pick_use(author, [](const StoryUse& use) { return use.live; });
}

const StoryUse* pick_ended(const Author& author) {
    return pick_use(author, [](const StoryUse& use) { return !use.live; });
}

Machine pick_machine(const Author& author) {
    const std::vector<Machine>& clients = author.story.connected();
    return !clients.empty() && author.dice.percent(author.swarm.on_client) ? author.dice.one_of(clients)
                                                                           : Machine::server;
}

// A client may call its pool with its copy of one of the server's actors.
Machine pick_machine_for(const Author& author, const StoryUse& use) {
    return use.machine == Machine::server && use.info->replicates ? pick_machine(author) : use.machine;
}

void add_pool_call(const Author& author, Command command, Machine machine) {
    Timing timing = Timing::now;
    if (author.dice.percent(author.swarm.in_hook)) {
        timing = author.dice.one_of({Timing::in_acquire_hook, Timing::in_release_hook});
    }
    author.story.add({std::move(command), machine, timing});
}

void acquire_move(const Author& author) {
    const ClassInfo& info = draw_class(author);
    const Machine machine = pick_machine(author);
    add_pool_call(author, draw_acquire(author, info, machine), machine);
}

void release_move(const Author& author) {
    if (const StoryUse* use = pick_live(author)) {
        const Machine machine = pick_machine_for(author, *use);
        add_pool_call(author, step::Release{use->id}, machine);
    }
}

// Ends a use and begins the next of its class, with nothing between them.
void recycle_move(const Author& author) {
    if (const StoryUse* found = pick_live(author)) {
        const StoryUse use = *found;
        author.story.add({step::Release{use.id}, use.machine});
        author.story.add({draw_acquire(author, *use.info, use.machine), use.machine});
    }
}

void stale_release_move(const Author& author) {
    if (const StoryUse* use = pick_ended(author)) {
        const Machine machine = use->machine;
        if (contract_of(author.story).has_release_after && author.dice.percent(25)) {
            add_pool_call(author, step::ReleaseAfter{use->id, draw_release_delay(author.dice)}, machine);
        } else {
            add_pool_call(author, step::Release{use->id}, machine);
        }
    }
}

// A use that is released from inside one of its own hooks.
void own_hook_move(const Author& author) {
    if (author.swarm.in_hook == 0) {
        return;
    }
    const ClassInfo& info = draw_class(author);
    const Machine machine = pick_machine(author);
    const step::Acquire acquire = draw_acquire(author, info, machine);
    if (!contract_of(author.story).survives.double_release || author.dice.percent(50)) {
        author.story.add({step::Release{acquire.use}, machine, Timing::in_acquire_hook});
        author.story.add({acquire, machine});
    } else {
        author.story.add({acquire, machine});
        author.story.add({step::Release{acquire.use}, machine, Timing::in_release_hook});
        author.story.add({step::Release{acquire.use}, machine});
    }
}

void stranger_move(const Author& author) {
    const Survives& survives = contract_of(author.story).survives;
    const bool null = survives.null_release && (!survives.foreign_release || author.dice.percent(40));
    add_pool_call(author, step::ReleaseStranger{null}, pick_machine(author));
}

void release_after_move(const Author& author) {
    if (const StoryUse* use = pick_live(author)) {
        const Machine machine = pick_machine_for(author, *use);
        add_pool_call(author, step::ReleaseAfter{use->id, draw_release_delay(author.dice)}, machine);
    }
}

void drain_move(const Author& author) {
    step::Drain drain;
    if (author.dice.percent(30)) {
        drain.class_name = draw_class(author).name;
    }
    drain.keep = contract_of(author.story).drain == DrainMeaning::release_and_destroy && author.dice.percent(50);
    add_pool_call(author, drain, pick_machine(author));
}

void prewarm_move(const Author& author) {
    const step::Prewarm prewarm{written_name(author.story.space(), draw_class(author)),
                                author.dice.one_of({0, 1, 1, 1, 2, 2, 3, 5})};
    add_pool_call(author, prewarm, pick_machine(author));
}

void wait_move(const Author& author) {
    if (!author.story.trace().steps.empty()) {
        author.story.add({step::Wait{draw_wait(author)}});
    }
}

// Idle frames are jumped, so once nothing is in use a long wait is cheap. It reaches deadlines that are written in
// code.
void rest_move(const Author& author) {
    const bool idle = pick_live(author) == nullptr && !author.story.uses().empty();
    if (idle && author.story.now() < 60 * frames_per_second) {
        author.story.add({step::Wait{author.dice.one_of({16, 32, 65, 125}) * frames_per_second}});
    }
}

void net_tick_move(const Author& author) {
    author.story.add({step::NetTick{}});
}

void call_move(const Author& author) {
    if (const StoryUse* use = pick_use(author, [](const StoryUse& u) { return u.live && !u.info->actions.empty(); })) {
        const ActionInfo& action = author.dice.one_of(use->info->actions);
        author.story.add({step::Call{use->id, action.name, draw_arguments(author, action.parameters)}});
    }
}

void hit_move(const Author& author) {
    if (const StoryUse* use = pick_use(author, [](const StoryUse& u) { return u.live && u.info->can_be_hit; })) {
        author.story.add(
            {step::Hit{use->id, author.dice.one_of<std::vector<int>>({{1}, {1}, {1}, {2}, {1, 2}, {2, 1}})}});
    }
}

void destroy_move(const Author& author) {
    if (author.dice.percent(40)) {
        author.story.add({step::Destroy{}});
    } else if (const StoryUse* use = author.dice.percent(50) ? pick_live(author) : pick_ended(author)) {
        author.story.add({step::Destroy{use->id}});
    } else {
        return;
    }
    // A collection changes nothing unless something was destroyed.
    if (author.dice.percent(40)) {
        author.story.add({step::Gc{}});
    }
}

void gc_move(const Author& author) {
    author.story.add({step::Gc{}});
}

void travel_move(const Author& author) {
    author.story.add({step::Travel{}});
}

void join_move(const Author& author) {
    const std::vector<Machine>& connected = author.story.connected();
    const int most = std::min(max_clients, author.story.trace().setup.clients + 2);
    for (int number = 1; number <= most; ++number) {
        if (std::find(connected.begin(), connected.end(), static_cast<Machine>(number)) == connected.end()) {
            author.story.add({step::Join{static_cast<Machine>(number)}});
            return;
        }
    }
}

// Adds a step about some connected client.
template <Command (*Draw)(const Author&, Machine)>
void client_move(const Author& author) {
    if (!author.story.connected().empty()) {
        const Machine client = author.dice.one_of(author.story.connected());
        author.story.add({Draw(author, client)});
    }
}

Command draw_leave(const Author& /*author*/, Machine client) {
    return step::Leave{client};
}

Command draw_view(const Author& author, Machine client) {
    return step::View{client, draw_viewpoint(author)};
}

Command draw_link(const Author& author, Machine client) {
    Dice& dice = author.dice;
    return step::Link{client, dice.one_of({0, 0, 10, 30, 60}), dice.one_of({0, 1, 3, 10}), dice.one_of({0, 0, 2, 6})};
}

Command draw_drop(const Author& /*author*/, Machine client) {
    return step::Drop{client};
}

// A use that clients have seen ends, begins again or changes, with an update after each change and some of them lost.
void lossy_burst_move(const Author& author) {
    if (pick_live(author) == nullptr) {
        acquire_move(author);
    }
    net_tick_move(author);
    for (int round = 0; round < 3; ++round) {
        const auto change = author.dice.one_of({recycle_move, recycle_move, release_move, release_move, call_move});
        (pick_live(author) == nullptr ? acquire_move : change)(author);
        if (author.dice.percent(45)) {
            client_move<draw_drop>(author);
        }
        net_tick_move(author);
    }
}

// Many uses at once, each with the same thing done to it, and then time for that to take effect.
void crowd_move(const Author& author) {
    Swarm focused = author.swarm;
    focused.newest = 100;
    focused.in_hook = 0;
    const Author on_newest{author.story, focused, author.dice};
    const std::size_t before = author.story.trace().steps.size();
    acquire_move(on_newest);
    const auto act = author.dice.one_of({release_after_move, call_move, hit_move});
    if (act != release_after_move || contract_of(author.story).has_release_after) {
        act(on_newest);
    }
    pile_up(author, author.story.trace().steps.size() - before);
    wait_move(author);
}

bool always(const Story& /*story*/) {
    return true;
}

bool on_a_network(const Story& story) {
    return story.networked();
}

bool takes_strangers(const Story& story) {
    return contract_of(story).survives.null_release || contract_of(story).survives.foreign_release;
}

// clang-format off
constexpr std::array moves{
    Move{acquire_move, always, 10, 100},
    Move{release_move, always, 10, 85},
    Move{recycle_move, always, 6, 60, true},
    Move{stale_release_move, [](const Story& s) { return contract_of(s).survives.double_release; }, 3, 30},
    Move{own_hook_move, always, 3, 60},
    Move{stranger_move, takes_strangers, 2, 15},
    Move{release_after_move, [](const Story& s) { return contract_of(s).has_release_after; }, 5, 40},
    Move{drain_move, [](const Story& s) { return contract_of(s).drain.has_value(); }, 2, 30},
    Move{prewarm_move, [](const Story& s) { return contract_of(s).prewarm.has_value(); }, 3, 30},
    Move{wait_move, always, 10, 80},
    Move{rest_move, always, 6, 4, true},
    Move{call_move, always, 10, 70},
    Move{hit_move, always, 8, 65},
    Move{destroy_move, [](const Story& s) { return contract_of(s).survives.outside_destroy; }, 3, 25},
    Move{gc_move, always, 2, 15},
    Move{travel_move, always, 1, 15},
    Move{net_tick_move, on_a_network, 12, 80},
    Move{join_move, on_a_network, 3, 35},
    Move{client_move<draw_leave>, on_a_network, 1, 15},
    Move{client_move<draw_view>, on_a_network, 3, 20},
    Move{client_move<draw_link>, on_a_network, 3, 20},
    Move{client_move<draw_drop>, on_a_network, 5, 25},
    Move{lossy_burst_move, on_a_network, 6, 25, true},
    Move{crowd_move, always, 2, 4, true},
    Move{repeat_motif, always, 3, 50, true},
    Move{repeat_motif_many_times, always, 2, 4, true},
};
// clang-format on

}  // namespace

void maybe_update_clients(const Author& author) {
    if (is_a<step::NetTick>(author.story.trace().steps.back()) || !author.dice.percent(author.swarm.update)) {
        return;
    }
    if (author.dice.percent(author.swarm.lost_update)) {
        client_move<draw_drop>(author);
    }
    net_tick_move(author);
}

std::span<const Move> all_moves() {
    return moves;
}

}  // namespace poolcheck
