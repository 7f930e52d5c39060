// The pool's transitions, one file for each part of the contract.
#pragma once

#include "model/events.h"

namespace poolcheck::model {

// acquire.cpp
Verdict on(Pool& pool, const event::Acquire& acquire);
Verdict on(Pool& pool, const event::Spawned& spawned);
Verdict on(Pool& pool, const event::Chosen& chosen);
Verdict finish_acquire(Pool& pool, const Call& call, std::optional<bool> gave_actor);

// release.cpp
Verdict on(Pool& pool, const event::Release& release);
Verdict on(Pool& pool, const event::Recalled& recalled);
Verdict on(Pool& pool, const event::Parked& parked);
Verdict on(Pool& pool, const event::Destroyed& destroyed);
Verdict finish_release(Pool& pool, const Call& call, std::optional<bool> result);
void begin_releasing(Instance& instance);
// Parks an instance whose release is over. If its hook never ran, that breaks the rule given.
Verdict park(Pool& pool, Instance& instance, Rule if_no_hook);

// release_after.cpp
Verdict on(Pool& pool, const event::ReleaseAfter& release);
Verdict on(Pool& pool, const event::FrameBegan& frame);
Verdict on(Pool& pool, const event::Settled& settled);

// hooks.cpp
Verdict on(Pool& pool, const event::HookRan& ran);

// prewarm.cpp
Verdict on(Pool& pool, const event::Prewarm& prewarm);
Verdict finish_prewarm(Pool& pool, const Call& call);
// Parks the instances that the call spawned and nobody took. Gives their number through `spawned`.
Verdict park_unused(Pool& pool, const Call& call, int& spawned);

// drain.cpp
Verdict on(Pool& pool, const event::Drain& drain);
Verdict on(Pool& pool, const event::Teardown& teardown);
Verdict finish_drain(Pool& pool, const Call& call);
bool drain_may_release(const Pool& pool, const Instance& instance);
Verdict drain_destroys(const Pool& pool, const Instance& instance);

}  // namespace poolcheck::model
