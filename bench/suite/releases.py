"""Today's binaries beside those of another build, on a job from each section. Both must print the same."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from . import design, roll, states, stubborn, variants
from .harness import ANSWER, BASELINES, NOTHING, RELEASE, Entrant, board, cached, race, ratio, require, table

Job = tuple[str, list[str | Path]]
# The fields that `analyze` has gained.
ADDED = rb'"distinct_solutions":"\d+",|"off_route":(null|\[\]|\[\[.*?\]\]),'
GENERATED = [
    "net --size 100x100 --unique --count 20",
    "net --size 500x500 --unique",
    "roll --size 8x6 --count 2000",
    "roll --size 15x10 --min-length 130",
    "plumber --size 30x30 --unique --count 20",
    f"roll --size 15x10 --count 2 --difficulty hard {design.EVERYTHING}",
]


def jobs() -> Iterator[Job]:
    for family, size in [*((family, 4000) for family in roll.FAMILIES), ("roll-holes10", 100)]:
        yield f"{family} {size}", ["s33", board(family, size), ANSWER]
    for family in states.FAMILIES:
        for seed in states.SEEDS[:2]:
            yield f"{family} {seed}", ["qturn", "solve", states.levels(family, seed)]
    yield "`analyze` on pack", ["qturn", "analyze", "--json", states.levels("pack", states.SEEDS[0])]
    for case in map(json.loads, (BASELINES / "plumber-hard.jsonl").read_text().splitlines()):
        yield (path := board(*case["board"])).name, ["qturn", "solve", path]
    for options in "--grid square", "--grid hexagonal --wrap":
        net = variants.generated(f"net --size 1000x1000 --seed 1 --to hexapipes {options}")
        yield f"net 1000² `{options}`", ["qturn", "solve", net]
    tori = cached("tori", lambda: "\n".join(map(partial(stubborn.torus, 60), range(20))))
    yield "20 patterned tori", ["qturn", "solve", tori]
    closed = variants.generated("net --rule closed --size 50x40 --seed 1 --to json")
    yield "fewest turns", ["qturn", "solve", "--fewest-turns", closed]
    for options in GENERATED:
        name = options.replace(design.EVERYTHING, "--with ALL")
        yield f"`generate {name}`", ["qturn", "generate", "--seed", "1", *options.split()]


def against(other: Path) -> None:
    def rows() -> Iterator[list[str]]:
        ratios = []
        for name, (program, *words) in jobs():
            answers: set[bytes] = set()

            def verify(answers: set[bytes] = answers, name: str = name) -> None:
                answers.add(re.sub(ADDED, b"", ANSWER.read_bytes()))
                require(len(answers) == 1, f"{name}: the two builds differ")

            stdout = NOTHING if program == "s33" else ANSWER
            ours, theirs = (Entrant([folder / program, *words], verify, stdout=stdout) for folder in (RELEASE, other))
            race(ours, theirs, rounds=1)
            # About three seconds of runs each, so that a short job is not lost in the noise.
            race(ours, theirs, rounds=min(max(round(3 / ours.seconds), 4), 300))
            ratios.append(ours.seconds / theirs.seconds)
            yield [name, ours.time, theirs.time, ratio(ratios[-1])]
        yield ["geometric mean", "", "", ratio(geometric_mean(ratios))]

    table("Beside another build", ["Job", "Today", "The other", "Today ÷ the other"], rows())
