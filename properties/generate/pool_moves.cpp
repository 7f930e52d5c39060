#include "generate/pool_moves.h"

#include <utility>

#include "generate/motifs.h"

namespace poolcheck {
namespace {

using StoryUse = Story::Use;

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

}  // namespace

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
        if (author.story.contract().has_release_after && author.dice.percent(25)) {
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
    if (!author.story.contract().survives.double_release || author.dice.percent(50)) {
        author.story.add({step::Release{acquire.use}, machine, Timing::in_acquire_hook});
        author.story.add({acquire, machine});
    } else {
        author.story.add({acquire, machine});
        author.story.add({step::Release{acquire.use}, machine, Timing::in_release_hook});
        author.story.add({step::Release{acquire.use}, machine});
    }
}

void stranger_move(const Author& author) {
    const Survives& survives = author.story.contract().survives;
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
    drain.keep = author.story.contract().drain == DrainMeaning::release_and_destroy && author.dice.percent(50);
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

// Many uses at once, each with the same thing done to it, and then time for that to take effect.
void crowd_move(const Author& author) {
    Swarm focused = author.swarm;
    focused.newest = 100;
    focused.in_hook = 0;
    const Author on_newest{author.story, focused, author.dice};
    const std::size_t before = author.story.trace().steps.size();
    acquire_move(on_newest);
    const auto act = author.dice.one_of({release_after_move, call_move, hit_move});
    if (act != release_after_move || author.story.contract().has_release_after) {
        act(on_newest);
    }
    pile_up(author, author.story.trace().steps.size() - before);
    wait_move(author);
}

}  // namespace poolcheck
