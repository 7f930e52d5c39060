"""Builds copies of the project's programs around rewritten sources, with the commands of the ordinary build."""

import json
import os
import shlex
import subprocess
from collections.abc import Mapping
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ.get("POOLCHECK_BUILD_DIR", ROOT / "build")).resolve()


class HarnessError(Exception):
    """Nothing can be concluded about the mutants."""


def run(command: list[str]) -> str:
    done = subprocess.run(command, cwd=BUILD, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise HarnessError(f"{shlex.join(command)[:200]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def build(*targets: str) -> None:
    run(["ninja", "-j", os.environ.get("POOLCHECK_JOBS", "1"), *targets])


def compile_library(target: str, sources: Mapping[Path, str], work: Path) -> Path:
    """Compiles a library's one translation unit, with `sources` in place of the files of those names."""
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    units = [entry for entry in entries if f"/{target}.dir/" in entry["command"].rpartition(" -o ")[2]]
    if len(units) != 1:
        raise HarnessError(f"{target} is built from {len(units)} translation units, not one")
    unit = Path(units[0]["file"]).read_text()
    for file, text in sources.items():
        if f'#include "{file}"' not in unit:
            raise HarnessError(f"{target} does not include {file}")
        unit = unit.replace(f'#include "{file}"', f'#line 1 "{file}"\n{text}')
    source, output = work / "unit.cpp", work / f"lib{target}.o"
    source.write_text(f'#include "{HERE / "switch.h"}"\n{unit}')
    command = shlex.split(units[0]["command"].rpartition(" -o ")[0])
    folders = sorted({f"-iquote{file.parent}" for file in sources})
    run([*command, *folders, "-w", "-o", str(output), "-c", str(source)])
    return output


def link(target: str, library: Path) -> Path:
    """Links with `library` in place of the archive of the same name."""
    line = run(["ninja", "-t", "commands", target]).splitlines()[-1]
    command = shlex.split(next(part for part in line.split("&&") if " -o " in part))
    command = [part for part in command if Path(part).name != library.with_suffix(".a").name]
    program = library.with_name(target)
    command[command.index("-o") + 1] = str(program)
    run([command[0], str(library), *command[1:], "-s"])
    return program
