"""The command line of ci/bench."""

import argparse
import json
import sys
from pathlib import Path

from measures import MEASURES
from workloads import WorkloadError, Workloads


def count(text: str) -> int:
    if not 1 <= int(text) < 2**31:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="ci/bench", description="Measures poolcheck against its targets.")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"default: all of {', '.join(MEASURES)}")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the figures, and what they come from")
    parser.add_argument("--seeds", type=count, default=5, metavar="N", help="for each planted fault (default: 5)")
    parser.add_argument("--deep-seeds", type=count, default=3, metavar="N", help="for each deep fault (default: 3)")
    parser.add_argument(
        "--memory-cases", type=count, default=1_000_000, metavar="N", help="for worker_peak_mb (default: a million)"
    )
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for name in arguments.measures:
        if name not in MEASURES:
            parser.error(f"'{name}' is not a measure; choose from {', '.join(MEASURES)}")
    if arguments.json:
        try:
            arguments.json.open("a").close()
        except OSError as error:
            parser.error(f"cannot write {arguments.json}: {error.strerror}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    work = Workloads(arguments.build, arguments.seeds, arguments.deep_seeds, arguments.memory_cases)
    figures: dict[str, float] = {}
    details: dict[str, object] = {}
    status = 0
    for name in arguments.measures or MEASURES:
        measure, target = MEASURES[name]
        try:
            figures[name], details[name] = measure(work)
        except WorkloadError as error:
            print(f"error: {name} could not be measured: {error}", file=sys.stderr)
            status = 3
            continue
        verdict = "met" if target.is_met_by(figures[name]) else "MISSED"
        print(f"{name:20} {figures[name]:10,.3f}   {str(target):16} {verdict}", flush=True)
    if arguments.json:
        arguments.json.write_text(json.dumps({**figures, "details": details}, indent=2) + "\n")
    return status


if __name__ == "__main__":
    sys.exit(main())
