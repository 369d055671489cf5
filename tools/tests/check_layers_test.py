#!/usr/bin/env python3
"""Tests check_layers.py, by planting one line at a time in a scratch project."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECKER = Path(__file__).resolve().parents[1] / "check_layers.py"
HEADERS = {"harness/system/console.hpp": "", "include/legwork/count.hpp": "",
           "include/legwork/fen.hpp": "namespace legwork {\nclass Fen {};"}

# A source, a line in it, and words of the complaint.
REFUSED = [
    ("analysis/suite/a.cpp", '#include "harness/system/console.hpp"', "may not use harness"),
    ("analysis/suite/a.hpp", "#  include <harness/runs/unwritten.hpp>", "may not use harness"),
    ("analysis/suite/a.cpp", '#include "../../harness/system/console.hpp"', "may not use harness"),
    ("analysis/tests/a.cpp", '#include "harness/tests/program.hpp"', "may not use harness"),
    ("analysis/suite/a.cpp", "#include <iostream>", "uses iostream"),
    ("analysis/diagnosis/a.cpp", "#include <unistd.h>", "uses unistd.h"),
    ("analysis/mutants/a.cpp", 'fmt::print("x");', "uses fmt::print"),
    ("analysis/counting/a.cpp", '#include "analysis/diagnosis/a.hpp"', "is not below"),
    ("analysis/pieces/a.cpp", '#include "analysis/positions/a.hpp"', "is not below"),
    ("harness/engines/files/a.cpp", '#include "harness/runs/a.hpp"', "is not below"),
    ("harness/runs/a.cpp", '#include "harness/tests/a.hpp"', "belongs to a program"),
    ("reports/record/a.cpp", '#include "legwork/fen.hpp"', "may not use engine/fen"),
    ("include/legwork/perft.hpp", '#include "engine/core/text.hpp"', "is not public"),
    ("engine/fen/a.cpp", '#include "engine/mechanisms/drops.hpp"', "no field of its own"),
    ("analysis/new/a.cpp", "", "is in no layer"),
    ("variants/a.hpp", "namespace legwork {\nstruct Fen {};", "and so does include/legwork/fen"),
]
ALLOWED = [
    ("analysis/diagnosis/a.cpp", '#include "analysis/suite/importers/a.hpp"'),
    ("analysis/tests/a.cpp", "#include <iostream>"),
    ("harness/main.cpp", '#include "harness/system/console.hpp"'),
    ("harness/system/posix/a.cpp", "#include <unistd.h>"),
    ("reports/record/a.cpp", '#include "legwork/count.hpp"'),
]


def check(source: str, line: str) -> "subprocess.CompletedProcess[str]":
    with tempfile.TemporaryDirectory() as folder:
        for name in [*HEADERS, source]:
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(line if name == source else HEADERS[name])
        return subprocess.run([sys.executable, CHECKER], cwd=folder, capture_output=True, text=True)


class CheckLayers(unittest.TestCase):
    def test_a_planted_fault_is_named(self) -> None:
        for source, line, complaint in REFUSED:
            with self.subTest(source=source, line=line):
                done = check(source, line)
                self.assertEqual(done.returncode, 1)
                self.assertTrue(done.stderr.startswith(f"{source}:"), done.stderr)
                self.assertIn(complaint, done.stderr)

    def test_a_sound_include_passes(self) -> None:
        for source, line in ALLOWED:
            with self.subTest(source=source, line=line):
                done = check(source, line)
                self.assertEqual((done.returncode, done.stderr), (0, ""))


if __name__ == "__main__":
    unittest.main()
