"""What a mutant has to get past: the scenarios and, for the model, its tests and the planted faults."""

import os
import subprocess
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from mutants import Mutant
from programs import BUILD, ROOT, HarnessError, build, link, run

JUDGE = str(BUILD / "ci/poolcheck_mutant_judge")
FIRST_BLOCK = 100
HANG_SECONDS = 300


@dataclass
class Trial:
    name: str
    command: list[str]
    stage: int  # Cheaper stages come first.
    reached: set[int] = field(default_factory=set)
    kills: Counter[Path] = field(default_factory=Counter)

    def failure(self, **variables: str) -> str | None:
        environment = {name: value for name, value in os.environ.items() if name != "RC_PARAMS"} | variables
        try:
            done = subprocess.run(
                self.command, cwd=ROOT, env=environment, capture_output=True, errors="replace", timeout=HANG_SECONDS
            )
        except subprocess.TimeoutExpired:
            return "hang"
        if done.returncode == 0:
            return None
        return done.stdout.partition("\n")[0] if self.command[0] == JUDGE else "failed"

    def calibrate(self, log: Path) -> None:
        """Runs with no mutant on. That must pass, and shows which mutants could make a difference."""
        log.write_text("")
        if (failure := self.failure(POOLCHECK_MUTANT="0", POOLCHECK_REACHED=str(log))) is not None:
            raise HarnessError(f"{self.name} fails with no mutant on: {failure}")
        self.reached = set(map(int, log.read_text().split()))


def scenario_trials(library: Path, seed: int, cases: int) -> list[Trial]:
    worker = str(link("poolcheck", library))
    return [
        Trial(scenario, [JUDGE, worker, "search", scenario, str(seed), str(budget)], stage)
        for stage, budget in enumerate(sorted({min(FIRST_BLOCK, cases), cases}), start=2)
        for scenario in run([JUDGE, worker, "scenarios"]).split()
    ]


def model_trials(library: Path) -> list[Trial]:
    build("model_tests", "poolcheck_fault_programs")
    faults = sorted(patch.parent.name for patch in ROOT.glob("scenarios/faults/*/fault.patch"))
    return [Trial("model_tests", [str(link("model_tests", library)), "--gtest_fail_fast"], 0)] + [
        Trial(f"faults/{name}", [JUDGE, str(link(f"fault-{name}", library)), "fault", f"faults/{name}"], 1)
        for name in faults
    ]


def killer_of(mutant: Mutant, trials: list[Trial], siblings: set[int]) -> str | None:
    """Tries first what has killed most in the mutant's file, and then what reaches most of that file."""
    reaching = [trial for trial in trials if mutant.number in trial.reached]
    reaching.sort(key=lambda trial: (trial.stage, -trial.kills[mutant.file], -len(trial.reached & siblings)))
    for trial in reaching:
        if (failure := trial.failure(POOLCHECK_MUTANT=str(mutant.number))) is not None:
            trial.kills[mutant.file] += 1
            return f"{trial.name}: {failure}"
    return None
