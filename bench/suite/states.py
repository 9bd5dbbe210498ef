"""Roll levels with switches, splitters or another box."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from .harness import ANSWER, BASELINES, QTURN, STATES_BASELINE, Entrant, cached, call, race, ratio, require, table

FAMILIES = ["wide", "many", "crowded", "cubes", "brick", "pack"]
# The search was tuned on seeds 0 to 2.
SEEDS = [11, 12, 13]


def levels(family: str, seed: int, *options: str) -> Path:
    make = partial(call, sys.executable, BASELINES / "levels.py", family, str(seed), *options)
    return cached("-".join([family, str(seed), *options]), make)


def duel(path: Path, rival: Callable[[Callable[[], None]], Entrant]) -> tuple[Entrant, Entrant]:
    """The rival, which is made from its check, begins a line for each level with the fewest moves, or -1."""
    lengths: list[int] = []

    def verify_ours() -> None:
        call(QTURN, "check", path, ANSWER, "--any-length")
        lengths[:] = [-1 if line == "impossible" else len(line.replace("S", "")) for line in ANSWER.read_text().split()]

    def verify_theirs() -> None:
        require([int(line.split()[0]) for line in ANSWER.read_text().splitlines()] == lengths, path.name)

    return Entrant([QTURN, "solve", path], verify_ours), rival(verify_theirs)


def with_the_queue(path: Path, plain: Path) -> tuple[Entrant, Entrant]:
    return duel(path, partial(Entrant, [STATES_BASELINE], stdin=plain))


def against_a_queue() -> None:
    def pair(family: str, seed: int) -> tuple[Entrant, Entrant]:
        return with_the_queue(levels(family, seed), levels(family, seed, "--plain"))

    def rows() -> Iterator[list[str]]:
        leads, shares = [], []
        for family in FAMILIES:
            duels = [pair(family, seed) for seed in SEEDS]
            for entrants in duels:
                race(*entrants, rounds=3)
            leads += [theirs.seconds / ours.seconds for ours, theirs in duels]
            shares += [ours.peak_kib / theirs.peak_kib for ours, theirs in duels]
            (ours, theirs), own = max(duels, key=lambda entrants: entrants[1].seconds), leads[-len(SEEDS) :]
            figures = [ours.time, theirs.time, ours.memory, theirs.memory]
            yield [family, ratio(geometric_mean(own)), ratio(min(own)), *figures]
        memory = f"{geometric_mean(shares):.0%} of the baseline's"
        yield ["all six", ratio(geometric_mean(leads)), ratio(min(leads)), "", "", memory, ""]
        analysis, (ours, theirs) = Entrant([QTURN, "analyze", levels("pack", SEEDS[0])]), pair("pack", SEEDS[0])
        race(ours, theirs, analysis, rounds=5)
        times = [analysis.time, theirs.time, analysis.memory, theirs.memory]
        yield ["`analyze` on pack", theirs.times_slower(analysis), "", *times]

    heads = ["Family", "Baseline ÷ ours", "At worst", "Ours", "Baseline", "Our memory", "Baseline's"]
    table("Levels with state", heads, rows())
