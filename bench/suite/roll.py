"""The rolling box."""

import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import geometric_mean

from .harness import (
    ANSWER,
    BASELINE,
    NOTHING,
    QTURN,
    RELEASE,
    Entrant,
    board,
    cached,
    call,
    race,
    ratio,
    require,
    table,
)

FIELDS = ["roll-open", "roll-holes10", "roll-holes25", "roll-split"]
FAMILIES = [*FIELDS, "roll-snake"]
Rows = Iterator[list[str]]


def replayer(path: Path) -> Callable[[], None]:
    """Replays each answer to a board, and requires them all to be equally long."""
    lengths: set[int] = set()

    def verify() -> None:
        call(QTURN, "check", path, ANSWER, "--any-length")
        lengths.add(len(ANSWER.read_text().strip()))
        require(len(lengths) == 1, f"{path.name}: the lengths differ")

    return verify


def duel(path: Path) -> tuple[Entrant, Entrant]:
    verify = replayer(path)
    ours, theirs = (Entrant([s33, path, ANSWER], verify, stdout=NOTHING) for s33 in (RELEASE / "s33", BASELINE))
    return ours, theirs


def against_rivals() -> None:
    def rows() -> Rows:
        ratios = []
        for family, size in [*((family, 4000) for family in FAMILIES), ("roll-holes10", 100)]:
            path = board(family, size)
            ours, theirs = duel(path)
            floor = Entrant([RELEASE / "floor", path])
            rivals = [Entrant([RELEASE / "with-pathfinding", how, path], ours.verify) for how in ("bfs", "astar")]
            race(ours, theirs, floor, *rivals, rounds=9 if size > 100 else 301)
            ratios.append(theirs.seconds / ours.seconds)
            others = [entrant.times_slower(ours) for entrant in (theirs, *rivals)]
            yield [f"{family} {size}", floor.time, ours.time, theirs.time, *others, ours.memory, theirs.memory]
        ours, theirs = duel(cached("column", lambda: "1 3000001\n2\n" + "1\n" * 2_999_999 + "3\n"))
        race(ours, theirs)
        times = [ours.time, theirs.time, theirs.times_slower(ours)]
        yield ["a column of 3 million cells", "", *times, "", "", ours.memory, theirs.memory]
        yield ["first four, geometric mean", "", "", "", ratio(geometric_mean(ratios[:4])), "", "", "", ""]

    heads = ["Board", "Floor", "`s33`", "Baseline", "Baseline ÷ ours", "BFS ÷ ours", "A* ÷ ours"]
    table("Plain roll boards", [*heads, "Our memory", "Baseline's"], rows())


def rearranged(path: Path, how: str) -> str:
    rows = path.read_text().split()[2:]
    if how == "mirrored":
        rows = [row[::-1] for row in rows]
    elif how == "upside down":
        rows.reverse()
    elif how == "transposed":
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    else:
        # One end in each half, with a little clear floor so that it is seldom walled in.
        rng, size = random.Random(how), len(rows)
        rows = [row.replace("2", "1").replace("3", "1") for row in rows]
        for digit, left in ("2", 0), ("3", size // 2):
            row, col = rng.randrange(size - 5), left + rng.randrange(2, size // 2 - 7)
            for offset, patch in enumerate(["11111", "11111", f"11{digit}11", "11111", "11111"]):
                rows[row + offset] = rows[row + offset][:col] + patch + rows[row + offset][col + 5 :]
    return f"{len(rows[0])} {len(rows)}\n" + "\n".join(rows) + "\n"


def with_other_ends() -> None:
    def rows() -> Rows:
        for how in ["upside down", "mirrored", "transposed", "random ends 1", "random ends 2", "random ends 3"]:
            ratios = []
            for family in FAMILIES:
                ours, theirs = duel(cached(f"{family} {how}", partial(rearranged, board(family, 4001, 1), how)))
                race(ours, theirs, rounds=5)
                ratios.append(theirs.seconds / ours.seconds)
            yield [how, *map(ratio, [*ratios, geometric_mean(ratios[:4])])]

    table("Other seeds and ends, 4001×4001: baseline ÷ ours", ["Boards", *FAMILIES, "Mean of first four"], rows())


def scaling() -> None:
    def rows() -> Rows:
        for family in FAMILIES:
            runs = [duel(board(family, size))[0] for size in (1600, 5060, 16000)]
            race(*runs)
            times = (ratio(large.seconds / small.seconds) for small, large in pairwise(runs))
            peaks = (ratio(large.peak_kib / small.peak_kib) for small, large in pairwise(runs))
            yield [family, *(run.time for run in runs), runs[-1].memory, ", ".join(times), ", ".join(peaks)]

    heads = ["Board", "1600²", "5060²", "16000²", "Memory at 16000²", "Time grows", "Memory grows"]
    table("Ten times the cells, twice", heads, rows())


def bloxorz(cases: Path) -> None:
    stages = [json.loads(line) for line in cases.read_text().splitlines()]
    pack = cached("stages", lambda: "".join(json.dumps(json.loads(stage["input"])) + "\n" for stage in stages))

    def verify() -> None:
        call(QTURN, "check", pack, ANSWER, "--any-length")
        lengths = [len(moves.replace("S", "")) for moves in ANSWER.read_text().split()]
        require(lengths == [stage["expect"]["length"] for stage in stages], "a stage's length")

    ours, theirs = Entrant([QTURN, "solve", pack], verify), duel(board("roll-holes10", 500))[1]
    race(ours, theirs, rounds=41)
    heads = ["Stages", "`qturn solve`", "Baseline on roll-holes10 500", "Baseline ÷ ours"]
    table("Bloxorz", heads, [[f"{len(stages)}, from one file", ours.time, theirs.time, theirs.times_slower(ours)]])
