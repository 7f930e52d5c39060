"""Compiles a rewritten sample, and checks that each mutant does what its name says."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from equivalents import read_equivalents
from mutants import Instrumenter

SAMPLE = """#include <cstdio>

int main() {
    const int one = 1;  // if (a) { b();
    std::printf("a;");
    std::printf("b"
                "(");
    if (const int two = one + 1; two > 1) {
        return 0;
    }
    if (const char* text = "c") {
        std::printf("%s", text);
    }
    return 0;
}
"""


class MutantsTest(unittest.TestCase):
    def test_each_mutant_does_what_its_name_says(self) -> None:
        instrumenter = Instrumenter()
        text = instrumenter.instrument(Path("sample.cpp"), SAMPLE)
        names = {0: "none"} | {each.number: each.name.removeprefix("sample main: ") for each in instrumenter.mutants}
        with tempfile.TemporaryDirectory() as work:
            program, switch = f"{work}/sample", str(Path(__file__).with_name("switch.h"))
            compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-include", switch, "-x", "c++", "-", "-o", program]
            subprocess.run(compiler, input=text, text=True, check=True)
            printed = {
                name: subprocess.check_output(program, env={"POOLCHECK_MUTANT": str(number)}, text=True)
                for number, name in names.items()
            }
        expected = {
            "none": "a;b(",
            'delete std::printf("a;");': "b(",
            'swap std::printf("a;"); std::printf("b" "(");': "b(a;",
            'delete std::printf("b" "(");': "a;",
            "negate const int two = one + 1; two > 1": "a;b(c",
            "delete return 0;": "a;b(c",
            'negate const char* text = "c"': "a;b(",
            'delete std::printf("%s", text);': "a;b(",
        }
        self.assertEqual(printed, expected)

    def test_an_equivalent_needs_a_reason_and_one_entry(self) -> None:
        with tempfile.TemporaryDirectory() as work:
            file = Path(work, "list.txt")
            file.write_text("# Note\nTwo\nlines.\n    first\n\nOther.\n    second\n")
            self.assertEqual(read_equivalents(file), {"first": "Two lines.", "second": "Other."})
            for text, message in [("Why.\n\n    first\n", ":3: .* no reason"), ("Why.\n  a\n  a\n", ":3: .* twice")]:
                file.write_text(text)
                self.assertRaisesRegex(ValueError, message, read_equivalents, file)


if __name__ == "__main__":
    unittest.main()
