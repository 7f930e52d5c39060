"""Reads the list of mutants that change no behaviour: a reason, and below it the indented names that it covers."""

from pathlib import Path


def read_equivalents(file: Path) -> dict[str, str]:
    reasons: dict[str, str] = {}
    reason = ""
    for number, line in enumerate(file.read_text().splitlines(), start=1):
        if not line.strip() or line.startswith("#"):
            reason = ""
        elif not line.startswith(" "):
            reason = f"{reason} {line}".strip()
        elif not reason:
            raise ValueError(f"{file}:{number}: this mutant has no reason above it")
        elif line.strip() in reasons:
            raise ValueError(f"{file}:{number}: this mutant is listed twice")
        else:
            reasons[line.strip()] = reason
    return reasons
