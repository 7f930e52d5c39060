#include "generate/swarm.h"

#include <algorithm>
#include <array>

namespace poolcheck {
namespace {

// Reuse needs two uses of one class, so many cases keep to a single class.
std::vector<int> draw_class_weights(std::size_t classes, Dice& dice) {
    std::vector<int> weights(classes, 0);
    if (dice.percent(50)) {
        for (int& weight : weights) {
            weight = dice.between(0, 2);
        }
    }
    weights[dice.below(classes)] = 2;
    return weights;
}

int draw_variety(bool applied, Dice& dice) {
    return applied ? dice.one_of({0, 40, 80}) : 0;
}

}  // namespace

Swarm draw_swarm(const Space& space, const Setup& setup, Dice& dice) {
    const Contract& contract = space.scenario.contract;
    const std::vector<ClassInfo>& classes = space.scenario.classes;
    const bool networked = setup.mode != NetMode::standalone;
    const bool hooks = std::any_of(classes.begin(), classes.end(), [](const auto& info) { return info.has_hooks; });
    const bool all_local =
        std::none_of(classes.begin(), classes.end(), [](const auto& info) { return info.replicates; });

    Swarm swarm;
    swarm.class_weights = draw_class_weights(classes.size(), dice);
    swarm.same_values = dice.one_of({0, 30, 90});
    swarm.location = draw_variety(contract.sets_location, dice);
    swarm.far_away = networked && dice.percent(20) ? 30 : 0;
    swarm.rotation = draw_variety(contract.sets_rotation, dice);
    swarm.scale = draw_variety(contract.sets_scale, dice);
    swarm.owner = draw_variety(contract.sets_owner, dice);
    swarm.instigator = draw_variety(contract.sets_instigator, dice);
    swarm.argument = dice.one_of({15, 50, 90});
    swarm.newest = dice.one_of({30, 70, 100});
    if (networked) {
        swarm.on_client = all_local ? dice.one_of({50, 100}) : dice.one_of({0, 0, 0, 0, 25});
    }
    if (hooks && contract.survives.calls_from_hooks && dice.percent(20)) {
        swarm.in_hook = dice.one_of({15, 35});
    }
    swarm.aimed_wait = dice.one_of({30, 60, 90});
    constexpr std::array<Frames, 4> budgets{30, 200, 500, 1200};
    swarm.frame_budget = budgets[dice.weighted({35, 35, 22, 8})];
    return swarm;
}

}  // namespace poolcheck
