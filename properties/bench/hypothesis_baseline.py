"""The baseline: a Hypothesis state machine on a system that does nothing."""

import time

from hypothesis import HealthCheck, settings
from hypothesis.stateful import RuleBasedStateMachine, rule


class EmptyMachine(RuleBasedStateMachine):
    steps_run = 0

    @rule()
    def acquire(self) -> None:
        EmptyMachine.steps_run += 1

    @rule()
    def launch(self) -> None:
        EmptyMachine.steps_run += 1

    @rule()
    def release(self) -> None:
        EmptyMachine.steps_run += 1

    @rule()
    def release_after(self) -> None:
        EmptyMachine.steps_run += 1

    @rule()
    def net_tick(self) -> None:
        EmptyMachine.steps_run += 1

    @rule()
    def wait(self) -> None:
        EmptyMachine.steps_run += 1


def steps_per_second(cases: int) -> float:
    test = EmptyMachine.TestCase
    test.settings = settings(
        max_examples=cases,
        stateful_step_count=50,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    EmptyMachine.steps_run = 0
    began = time.process_time()
    test().runTest()
    return EmptyMachine.steps_run / (time.process_time() - began)
