#include "generate/traces.h"

#include <algorithm>

#include "generate/moves.h"
#include "generate/setup.h"
#include "shrink/shrinkable.h"
#include "space/references.h"

namespace poolcheck {
namespace {

std::vector<int> draw_move_weights(const Story& story, Dice& dice) {
    std::vector<int> weights;
    for (const Move& move : all_moves()) {
        const bool included = move.offered(story) && dice.percent(move.percent_of_cases);
        weights.push_back(included ? move.weight * dice.one_of({1, 2, 2, 4}) : 0);
    }
    return weights;
}

void write_on(Story& story, int moves, Dice& dice) {
    const Swarm swarm = draw_swarm(story.space(), story.trace().setup, dice);
    const std::vector<int> weights = draw_move_weights(story, dice);
    const Author author{story, swarm, dice};
    // A move that does not fit is drawn again, but not for ever.
    for (int tries = 4 * moves; moves > 0 && tries > 0; --tries) {
        const std::size_t before = story.trace().steps.size();
        all_moves()[dice.weighted(weights)].make(author);
        moves -= std::min(3, static_cast<int>(story.trace().steps.size() - before));
    }
}

Trace draw_trace(const Space& space, int size, Dice& dice) {
    Story story(space, draw_setup(space, dice));
    write_on(story, 6 + size / 2, dice);
    Trace trace = std::move(story).finish();
    tidy(space, trace);
    return trace;
}

}  // namespace

rc::Gen<Trace> traces(const Space& space) {
    return [&space](const rc::Random& random, int size) {
        Dice dice(random);
        return shrinkable(space, draw_trace(space, size, dice));
    };
}

}  // namespace poolcheck
