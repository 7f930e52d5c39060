"""Finds the mutants of a C++ source, and rewrites it so that each can be switched on at run time.

It reads by lines, and relies on the layout that clang-format gives this project.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

COMMENT_OR_LITERAL = re.compile(r"""//.*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
FUNCTION = re.compile(r"^(?!namespace|struct|class|enum|constexpr|using)\w[^;{}()]*?(\w+)\([^;]*?\{\n", re.M)
CONTROL = re.compile(r"(\} )?(else|if|for|while|switch|case|default|do)\b|[{}]")
CONDITION = re.compile(r"(?:\} else )?(?:if|while) \((.*)\) \{", re.S)
DECLARATION = re.compile(r"(?!return\b)[\w:]+(<.*>)?[*&]* [\w\[]", re.S)
DECLARED_CONDITION = re.compile(r"[\w:<>*& ]+ (\w+) = ")
CALL = re.compile(r"(?!return\b)[^ ]+\(.*\);", re.S)


@dataclass(frozen=True)
class Mutant:
    number: int
    file: Path
    line: int
    name: str  # Has no line number, so it outlasts edits elsewhere in the file.


@dataclass(frozen=True)
class Statement:
    """A simple statement, or the head or end of a block."""

    start: int
    end: int
    indent: int
    code: str  # With comments and literals masked.

    def is_deletable(self) -> bool:
        is_final_return = self.indent == 4 and self.code.startswith("return")
        return not (CONTROL.match(self.code) or DECLARATION.match(self.code) or is_final_return)

    def is_call(self) -> bool:
        return self.is_deletable() and CALL.fullmatch(self.code) is not None


def masked(text: str) -> str:
    return COMMENT_OR_LITERAL.sub(lambda found: (" " if found[0][0] == "/" else "_") * len(found[0]), text)


def statements(code: str, start: int, end: int) -> Iterator[Statement]:
    first = None
    for line in re.compile(r"\S(.*\S)?").finditer(code, start, end):
        first = line.start() if first is None else first
        text = code[first : line.end()]
        if text.count("(") != text.count(")"):
            continue
        if text[-1] in "{}:;" if CONTROL.match(text) else text[-1] == ";" and text.count("{") == text.count("}"):
            yield Statement(first, line.end(), first - code.rfind("\n", 0, first) - 1, text)
            first = None


class Instrumenter:
    """Guards each change with poolcheck_mutant(number), which is true for at most one number in a process."""

    def __init__(self) -> None:
        self.mutants: list[Mutant] = []
        self._names: Counter[str] = Counter()

    def instrument(self, file: Path, text: str) -> str:
        code = masked(text)
        insertions: list[tuple[int, str]] = []
        for function in FUNCTION.finditer(code):
            body = list(statements(code, function.end(), code.index("\n}", function.end() - 1)))
            insertions += self._mutate_function(file, text, function[1], body)
        pieces, done = [], 0
        for offset, inserted in sorted(insertions, key=lambda insertion: insertion[0]):
            pieces += [text[done:offset], inserted]
            done = offset
        return "".join(pieces) + text[done:]

    def _mutate_function(self, file: Path, text: str, function: str, body: list[Statement]) -> list[tuple[int, str]]:
        def switch(statement: Statement, change: str) -> str:
            name = f"{file.stem} {function}: {' '.join(change.split())}"
            self._names[name] += 1
            name += f" #{self._names[name]}" if self._names[name] > 1 else ""
            self.mutants.append(Mutant(len(self.mutants) + 1, file, text.count("\n", 0, statement.start) + 1, name))
            return f"poolcheck_mutant({len(self.mutants)})"

        insertions = []
        moved_up = ""
        for index, statement in enumerate(body):
            source = text[statement.start : statement.end]
            if condition := CONDITION.fullmatch(statement.code):
                start, end = (statement.start + offset for offset in condition.span(1))
                negate = switch(statement, f"negate {text[start:end]}")
                if initialiser := re.match(r"[^;{]*;", condition[1]):
                    start += initialiser.end()
                elif declared := DECLARED_CONDITION.match(condition[1]):
                    insertions.append((end, f"; {negate} != static_cast<bool>({declared[1]})"))
                    continue
                insertions += [(start, f"{negate} != static_cast<bool>("), (end, ")")]
            elif statement.is_deletable():
                guard = f"if (!{switch(statement, f'delete {source}')}{moved_up}) "
                moved_up = ""
                following = body[index + 1] if index + 1 < len(body) else None
                if following and statement.is_call() and following.is_call():
                    second = text[following.start : following.end]
                    swap = switch(statement, f"swap {source} {second}")
                    guard = f"if ({swap}) {second} {guard}"
                    moved_up = f" && !{swap}"
                insertions.append((statement.start, guard))
        return insertions
