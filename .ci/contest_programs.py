#!/usr/bin/env python3
"""Tries each package's solutions and checks against qturn: contest_programs.py QTURN FOLDER_OF_TESTLIB [FORMAT...]"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

QTURN, TESTLIB = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
BOARDS = 1000


@dataclass
class Problem:
    format: str
    kind: str
    sizes: list[str]
    no_solution: str
    too_large: str
    # A valid test, a right answer, and other outputs.
    test: str
    outputs: list[str]
    invalid: tuple[str, ...] = ()


PROBLEMS = [
    Problem(
        "s33",
        "roll",
        ["7x5", "5x9", "12x10", "30x20", "9x9"],
        "Nem megoldhato",
        "101 1\n23" + "1" * 99 + "\n",
        "4 2\n2113\n1110\n",
        ["JJ", "j j", "\ufeffJJ", "JBJJ", "JLFJ", "JJBJ", "J", "JJJ", "LL", "FF", "BB", "RR", "J2"],
        ("4 2\n2113\n1120\n", "4 2\n2113\n1130\n", "4 2\n2111\n1110\n"),
    ),
    Problem(
        "poj",
        "roll --with fragile",
        ["7x6", "6x9", "12x10", "30x20", "9x9"],
        "Impossible",
        "1 501\nXO" + "." * 499 + "\n0 0\n",
        "2 4\nX..O\n##E.\n0 0\n",
        ["2", "02", "4", "0", "-1", "2.0"],
        ("2 4\nX.XO\n##E.\n0 0\n", "2 4\n.O.X\nX#E.\n0 0\n", "2 4\nX..O\n##E.\n", "0 0\n"),
    ),
    Problem(
        "plumber",
        "plumber",
        ["5x4", "4x7", "8x8", "10x10", "12x16"],
        "impossible",
        "31 1\n" + "5\n" * 31,
        "2 3\n1 0 0\n2 5 6\n",
        [
            "(1,1) (2,1) (2,2) (2,3)",
            "\uff081,1\uff09(2, 1)\n(2,2)(2,3)",
            "(1,1) (2,1) (2,2)",
            "(1,1) (1,2) (2,2) (2,3)",
            "(1,1) (2,1) (2,3)",
            "(1,1) (2,1) (2,2) (2,3) (2,4)",
            "(2,1) (2,2) (2,3)",
            "(1,1) (2,1) (2,2) (2,3",
            "(0,1)",
        ],
    ),
    Problem(
        "cf-pipes",
        "plumber",
        ["5x2", "8x2", "13x2", "30x2", "99x2"],
        "NO",
        "1\n200001\n" + ("1" * 200001 + "\n") * 2,
        "2\n1\n3\n4\n2\n31\n52\n",
        ["YES YES", "yes\nYes", "YES NO", "YES", "YES YES YES"],
    ),
    Problem(
        "p4003",
        "net",
        ["3x3", "4x7", "8x5", "10x10", "20x15"],
        "-1",
        "1 2001\n" + "0 " * 2000 + "0\n",
        "1 2\n1 1\n",
        ["2", "4", "0", "-2", "two"],
    ),
    Problem(
        "piperotation",
        "net",
        ["3x3", "4x7", "8x5", "10x10", "30x20"],
        "Impossible",
        "1 101\n" + "A" * 101 + "\n",
        "2 3\nCCA\nCCA\n",
        ["Possible", "POSSIBLE", "yes"],
    ),
]
# A path that is not the shortest, and a route that passes a cell twice.
PLUMBER_TRIALS = [
    (
        "4 5\n5 3 6 2 3\n4 4 2 4 2\n4 1 3 4 0\n0 1 4 4 6\n",
        "(1,1) (1,2) (2,2) (2,1) (3,1) (3,2) (4,2) (4,3) (3,3) (3,4) (4,4) (4,5)",
    ),
    ("3 4\n1 0 1 1\n1 5 5 1\n0 0 1 5\n", "(1,1) (2,1) (2,2) (2,3) (2,4) (1,4) (1,3) (2,3) (3,3) (3,4)"),
]


def run(*words: str | Path, given: str = "", seconds: int = 60) -> tuple[int | None, str]:
    """The exit status, or None if time ran out, and the output."""
    try:
        done = subprocess.run(words, input=given.encode(), capture_output=True, timeout=seconds, check=False)
    except subprocess.TimeoutExpired:
        return None, ""
    return done.returncode, done.stdout.decode()


def require(holds: bool, what: object) -> None:
    if not holds:
        sys.exit(f"failed: {what}")


class Package:
    def __init__(self, problem: Problem, home: Path) -> None:
        self.problem, self.home, self.root = problem, home, home / "package"
        subprocess.run([QTURN, "contest", problem.format, "-o", self.root, "--seed", "1"], check=True)
        with ThreadPoolExecutor(2) as pool:
            sources = [*self.root.rglob("*.cpp"), *self.root.rglob("*.py")]
            sources = [path for path in sources if "WRONG: this program" not in path.read_text()]
            self.programs = dict(zip((path.name for path in sources), pool.map(self.built, sources), strict=True))

    def built(self, source: Path) -> list[str | Path]:
        if source.suffix == ".py":
            return [sys.executable, source]
        binary, speed = self.home / source.stem, "-O0" if "polygon" in source.name else "-O2"
        warnings = ["-Wall", "-Wextra", "-Werror"]
        subprocess.run(["g++", "-std=c++17", speed, *warnings, "-isystem", TESTLIB, "-o", binary, source], check=True)
        return [binary]

    def files(self, *texts: str) -> list[Path]:
        paths = [self.home / f"{number}.txt" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, encoding="utf-8")
        return paths

    def verdict(self, test: str, output: str) -> int | None:
        """That of `qturn judge`, in testlib's codes."""
        return run(QTURN, "judge", "testlib", "--format", self.problem.format, *self.files(test, output, ""))[0]

    def generated(self) -> Iterator[str]:
        kind, sizes = self.problem.kind.split(), self.problem.sizes
        for seed in range(BOARDS):
            options = ["--size", sizes[seed % len(sizes)], "--seed", str(seed), *["--unsolvable"][: seed % 3 == 0]]
            status, test = run(QTURN, "generate", *kind, *options, "--to", self.problem.format)
            require(status == 0, options)
            yield test

    def check_accepted(self) -> None:
        for test in self.generated():
            outputs = {run(*self.programs[name], given=test) for name in ("solution.cpp", "solution.py")}
            require(all(status == 0 == self.verdict(test, output) for status, output in outputs), (test, outputs))

    def check_validators(self) -> None:
        def verdicts(test: str) -> list[int | None]:
            return [run(*self.programs[name], given=test)[0] for name in ("validator.cpp", "polygon_validator.cpp")]

        good = self.problem.test
        for test in [good, *(path.read_text() for path in self.root.rglob("*.in"))]:
            require(verdicts(test) == [42, 0], test[:200])
        lines = good.splitlines(keepends=True)
        spaced = ["".join([*lines[:at], lines[at][:-1] + " \n", *lines[at + 1 :]]) for at in range(len(lines))]
        resized = [re.sub(r"\d+", str(int(good.split()[0]) + more), good, count=1) for more in (-1, 1)]
        others = [good[:-1], good + "\n", "0" + good, good.replace("\n", "\r\n"), "", self.problem.too_large]
        for test in [*spaced, *resized, *others, *self.problem.invalid]:
            require(verdicts(test) == [43, 3], repr(test[:200]))

    def check_checkers(self) -> None:
        problem, seen = self.problem, set()
        garbled = ["", "?!", problem.outputs[0] + " x", problem.no_solution, problem.no_solution.upper()]
        trials = [(problem.test, output) for output in problem.outputs + garbled]
        for path in self.root.glob("data/sample/*.in"):
            trials += [(path.read_text(), answer.read_text()) for answer in self.root.glob("data/sample/*.ans")]
        trials += PLUMBER_TRIALS if problem.format == "plumber" else []
        for test, output in trials:
            expected = self.verdict(test, output)
            seen.add(expected)
            paths = self.files(test, output, run(QTURN, "solve", "--format", problem.format, given=test)[1])
            require(run(*self.programs["polygon_checker.cpp"], *paths)[0] == expected, (test, output, expected))
            if checker := self.programs.get("checker.cpp"):
                status = run(*checker, paths[0], paths[2], self.home, given=output)[0]
                require(status == (43 if expected else 42), (test, output, expected))
        require(seen == {0, 1, 2}, seen)


def main() -> None:
    for problem in PROBLEMS:
        if problem.format in sys.argv[3:] or not sys.argv[3:]:
            with tempfile.TemporaryDirectory() as home:
                package = Package(problem, Path(home))
                package.check_validators()
                package.check_checkers()
                package.check_accepted()
            print(f"{problem.format}: all agree", flush=True)


main()
