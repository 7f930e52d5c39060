#include "run/run.h"

#include <algorithm>

namespace poolcheck {

Run::Run(const Plan& plan, const Trace& trace, const RunOptions& options, const Checks& checks,
         const std::vector<Resolution>* script)
    : plan(plan), trace(trace), options(options), script(script), resolutions(trace.steps.size()) {
    for (const std::unique_ptr<Check>& check : checks) {
        if (!is_twin() || check->follows_twin()) {
            checks_.push_back(check.get());
        }
    }
    if (options.explain) {
        result.notes.resize(trace.steps.size());
    }
}

bool Run::setting(const std::string& name) const {
    if (const auto chosen = trace.setup.pool_settings.find(name); chosen != trace.setup.pool_settings.end()) {
        return chosen->second;
    }
    const auto declared = plan.driver->settings.find(name);
    return declared == plan.driver->settings.end() || declared->second;
}

Station* Run::station(Machine machine) {
    const auto found = std::find_if(stations.rbegin(), stations.rend(),
                                    [machine](const Station& each) { return each.machine == machine; });
    return found != stations.rend() && found->is_open() ? &*found : nullptr;
}

Station* Run::station_of(const UWorld* world) {
    const auto found =
        std::find_if(stations.rbegin(), stations.rend(), [world](const Station& each) { return each.world == world; });
    return found != stations.rend() && found->is_open() ? &*found : nullptr;
}

Instance* Run::instance_of(const UObject* actor) const {
    const auto found = instances_by_actor_.find(actor);
    return found == instances_by_actor_.end() ? nullptr : found->second;
}

UseRecord* Run::use_tagged(Tag tag) const {
    const auto found = uses_by_tag_.find(tag);
    return found == uses_by_tag_.end() ? nullptr : found->second;
}

bool Run::pool_is_acting() const {
    const engine::Acting& acting = engine::acting();
    return (!calls.empty() && calls.back().serial == acting.serial) ||
           (acting.actor == nullptr && acting.tag == pool_timer_tag);
}

std::string Run::name_of(const UseRecord& use) const {
    return use.adopted ? "a use that game code acquired" : poolcheck::name_of(trace, UseId{use.tag - 1});
}

void Run::report(Finding finding, const Instance* about) {
    if (!follows_model_alone_) {
        record(std::move(finding), about);
    }
}

void Run::report_and_follow_model(Finding finding, const Instance* about) {
    if (failed_ || follows_model_alone_) {
        return;
    }
    record(std::move(finding), about);
    if (!is_twin()) {
        failed_ = false;
        follows_model_alone_ = true;
    }
}

void Run::record(Finding finding, const Instance* about) {
    if (failed_) {
        return;
    }
    finding.step = step;
    if (finding.class_name.empty()) {
        finding.class_name = about != nullptr ? about->class_name() : plan.classes.front().name;
    }
    const auto repeats = [&finding](const Finding& earlier) {
        return earlier.rule == finding.rule && earlier.class_name == finding.class_name &&
               earlier.aspect == finding.aspect;
    };
    if (finding.severity == Severity::error) {
        failed_ = true;
        if (!follows_model_alone_) {
            failed_use = about != nullptr && about->use != nullptr ? about->use->tag : 0;
        }
    } else if (std::any_of(result.findings.begin(), result.findings.end(), repeats)) {
        return;
    }
    result.findings.push_back(std::move(finding));
}

void Run::reach(std::string_view goal) {
    const std::vector<std::string>& goals = plan.info.sometimes;
    if (const auto found = std::find(goals.begin(), goals.end(), goal); found != goals.end()) {
        reach(static_cast<std::size_t>(found - goals.begin()));
    }
}

void Run::add_effect(Effect effect) {
    effect.frame = now();
    const auto restarts = [&effect](const Effect& earlier) {
        return earlier.frame == effect.frame && earlier.component == effect.component && earlier.tag == effect.tag;
    };
    if (effect.component != nullptr) {
        std::erase_if(effects, restarts);
    }
    digest.add(static_cast<std::uint64_t>(effect.frame));
    digest.add(effect.text);
    notify(&Check::effect, effect);
    effects.push_back(std::move(effect));
}

void Run::note(std::size_t step_index, std::string text) {
    if (step_index < result.notes.size()) {
        result.notes[step_index] = std::move(text);
    }
}

bool Run::tell(Station& station, const model::Event& event, const Instance* about) {
    if (failed_) {
        return false;
    }
    Verdict verdict =
        station.model.now == now() ? Verdict{} : model::apply(station.model, model::event::FrameBegan{now()});
    if (!verdict) {
        verdict = model::apply(station.model, event);
    }
    if (verdict) {
        // A pool may well guard against a second release and not against that of a destroyed actor.
        const bool is_dead = verdict->rule == Rule::release_once && about != nullptr && about->is_destroyed();
        record({.rule = verdict->rule, .aspect = is_dead ? "destroyed" : "", .message = std::move(verdict->what)},
               about);
    }
    return !failed_;
}

}  // namespace poolcheck
