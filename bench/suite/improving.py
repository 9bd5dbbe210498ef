"""Other people's roll levels, and refining a level."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from .harness import ANSWER, QTURN, WORK, Entrant, call, duration, race, require, table

Level = dict[str, Any]
Rows = Iterator[list[str]]


def solver(path: Path, length: int | None = None) -> Entrant:
    """Its answer must replay, and have this length if one is known."""

    def verify() -> None:
        call(QTURN, "check", path, ANSWER, "--any-length")
        require(length in (None, len(ANSWER.read_text().strip().replace("S", ""))), f"{path.name}: the length differs")

    return Entrant([QTURN, "solve", path], verify)


def published(paths: list[Path]) -> None:
    def rows() -> Rows:
        for path in paths:
            runs = []
            for number, case in enumerate(map(json.loads, path.read_text().splitlines())):
                level = WORK / f"{path.stem}-{number}"
                level.write_text(case["input"])
                runs.append(solver(level, case["expect"].get("length")))
            race(*runs, rounds=3)
            times = [run.seconds for run in runs]
            yield [path.stem, str(len(runs)), duration(median(times)), duration(max(times))]

    table("Published levels", ["Set", "Levels", "Median", "Slowest"], rows())


def ask(level: Level, *words: str) -> Level:
    run = subprocess.run([QTURN, *words], input=json.dumps(level), capture_output=True, text=True, check=True)
    answer: Level = json.loads(run.stdout)
    return answer


def greedy(level: Level, flips: int) -> int:
    """The length after taking the best single flip, so many times."""
    for _ in range(flips + 1):
        report = ask(level, "analyze", "--json", "--what-if")
        best: Level = max(report["what_if"], key=lambda flip: flip["length"] or 0, default={"length": None})
        if (best["length"] or 0) <= report["length"]:
            break
        rows, (row, col) = [list(row) for row in level["rows"]], best["at"]
        rows[row - 1][col - 1] = "#" if rows[row - 1][col - 1] == "." else "."
        level = level | {"rows": list(map("".join, rows))}
    length: int = report["length"]
    return length


def refining() -> None:
    def rows() -> Rows:
        levels = call(QTURN, "generate", "roll", "--size", "15x10", "--count", "100", "--seed", "20261231")
        gains, times = [], []
        for number, line in enumerate(levels.splitlines()):
            path = WORK / f"to-refine-{number}"
            path.write_text(line)
            run = Entrant([QTURN, "refine", path, "--longest", "--changes", "6"], lambda: None)
            run.run()
            times.append(run.seconds)
            gains.append(ask(json.loads(ANSWER.read_text()), "solve", "--json")["length"] - greedy(json.loads(line), 6))
        counts = [sum(gain > 0 for gain in gains), gains.count(0), sum(gain < 0 for gain in gains)]
        yield ["100 of 15×10", *map(str, counts), f"{median(gains):+}", duration(median(times)), duration(max(times))]

    heads = ["Levels", "Longer", "Equal", "Shorter", "Median gain in moves", "Median time", "Slowest"]
    table("`refine --longest --changes 6`, beside six greedy best flips", heads, rows())
