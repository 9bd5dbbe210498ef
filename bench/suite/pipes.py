"""Plumber and net, and the generators."""

import json
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import geometric_mean

from .harness import (
    ANSWER,
    BASELINES,
    QTURN,
    WORK,
    Entrant,
    board,
    cached,
    call,
    duration,
    race,
    ratio,
    require,
    table,
)

Rows = Iterator[list[str]]


def python_with_ortools() -> Path:
    environment = WORK / "venv"
    if not environment.exists():
        call(sys.executable, "-m", "venv", environment)
    call(environment / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check", "ortools")
    return environment / "bin" / "python"


def sgt_net() -> str:
    return shutil.which("sgt-net") or shutil.which("/usr/games/sgt-net") or sys.exit("install sgt-puzzles")


def plumber_race(path: Path, length: int | None, python: Path, has_rivals: bool) -> list[Entrant]:
    def verify_ours() -> None:
        answer = json.loads(ANSWER.read_text())
        require(answer.get("length") == length and answer.get("optimal", True), path.name)
        call(QTURN, "check", path, ANSWER)

    def verify_theirs() -> None:
        require(ANSWER.read_text().strip() == str(length or "impossible"), f"{path.name}: the baseline")

    script = BASELINES / "baseline_plumber.py"
    entrants = [Entrant([QTURN, "solve", "--json", path], verify_ours)]
    for mode, limit in [("integer-program", 55), ("exhaustive", 10)] if has_rivals else []:
        entrants.append(Entrant([python, script, mode], verify_theirs, stdin=path, limit=limit))
    race(*entrants, rounds=5)
    return entrants


def plumber() -> None:
    def rows() -> Rows:
        python, ratios = python_with_ortools(), []
        for case in map(json.loads, (BASELINES / "plumber-hard.jsonl").read_text().splitlines()):
            path, length = board(*case["board"]), case["expect"].get("length")
            ours, *rivals = plumber_race(path, length, python, has_rivals=case["board"][1] <= 100)
            cells = [""] * 3
            if rivals:
                ratios.append(rivals[0].seconds / ours.seconds)
                cells = [rivals[0].time, rivals[0].times_slower(ours), rivals[1].time]
            yield [path.name.removeprefix("plumber-"), str(length or "none"), ours.time, ours.memory, *cells]
        yield ["geometric mean", "", "", "", "", ratio(geometric_mean(ratios)), ""]

    heads = ["Board", "Shortest", "`qturn solve`", "Memory", "Integer program", "÷ ours", "Exhaustive"]
    table("Hard plumber boards", heads, rows())


def solver(path: Path) -> Entrant:
    def verify() -> None:
        require(ANSWER.read_text() != "impossible\n", path.name)
        call(QTURN, "check", path, ANSWER)

    return Entrant([QTURN, "solve", path], verify)


def ambiguous(side: int, options: str) -> Path:
    words = f"generate net --size {side}x{side} --seed 1 --to hexapipes {options}".split()
    path = cached(f"net-{side}{options}", partial(call, QTURN, *words))
    require(json.loads(call(QTURN, "analyze", "--json", path))["unique"] is False, f"{path.name} is not ambiguous")
    return path


def net() -> None:
    def against_tatham() -> Rows:
        for parameters in ["250x250a", "250x250wa", "500x500a"]:
            path = cached(parameters, partial(call, sgt_net(), "--generate", "1", f"{parameters}#1"))
            ours, game = solver(path), path.read_text().strip()
            # Linux takes no argument longer than this.
            if len(game) >= 128 << 10:
                race(ours)
                yield [f"`{parameters}`", ours.time, "", ""]
                continue
            theirs = Entrant([sgt_net(), "--generate", "1", "--save", WORK / "save", "--with-solutions", game])
            race(ours, theirs)
            yield [f"`{parameters}`", ours.time, theirs.time, theirs.times_slower(ours)]

    def growth() -> Rows:
        for options in ["--grid square", "--grid square --wrap", "--grid hexagonal", "--grid hexagonal --wrap"]:
            runs = [solver(ambiguous(side, options)) for side in (316, 1000, 3162)]
            race(*runs, rounds=5)
            times = (ratio(large.seconds / small.seconds) for small, large in pairwise(runs))
            yield [f"`{options}`", *(run.time for run in runs), runs[-1].memory, ", ".join(times)]

    table("Nets from `sgt-net`", ["Board", "`qturn solve`", "`sgt-net`, partial", "÷ ours"], against_tatham())
    table("Ambiguous nets", ["Grid", "316²", "1000²", "3162²", "Memory at 3162²", "Time grows"], growth())


def generator(options: str, requirement: str = "unique", least_length: int = 0) -> Entrant:
    def verify() -> None:
        for line in call(QTURN, "analyze", "--json", ANSWER, "--require", requirement).splitlines():
            require(json.loads(line).get("length", 0) >= least_length, options)

    # One thread, as sgt-net has.
    return Entrant(["env", "RAYON_NUM_THREADS=1", QTURN, "generate", *options.split()], verify)


def generators() -> None:
    def rows() -> Rows:
        ours = generator("net --size 100x100 --unique --seed 1 --count 20 --to tatham")
        theirs = Entrant([sgt_net(), "--generate", "20", "100x100#1"], ours.verify)
        race(ours, theirs, rounds=5)
        yield ["20 unique 100×100 nets", ours.time, ours.memory, theirs.time, theirs.times_slower(ours)]
        large = generator("net --size 1000x1000 --unique --seed 1 --to tatham")
        race(large, rounds=3)
        yield ["a unique 1000×1000 net", large.time, large.memory, "", ""]
        levels = [generator(f"roll --size 15x10 --min-length 130 --seed {seed}", "solvable", 130) for seed in range(10)]
        race(*levels, rounds=1)
        quickest, *_, slowest = sorted(levels, key=lambda level: level.seconds)
        span = f"{duration(quickest.seconds)} to {duration(slowest.seconds)}"
        yield ["a 15×10 roll level of 130 moves, ten seeds", span, slowest.memory, "", ""]

    table("Generators, on one thread", ["Request", "`qturn generate`", "Memory", "`sgt-net`", "÷ ours"], rows())
