"""Gems, changing floor, posts, teleporters and dice, beside a plain search on the core's rules."""

import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from statistics import geometric_mean, median
from typing import Any

from .harness import RELEASE, Entrant, cached, duration, race, ratio, table
from .states import duel

Level = dict[str, Any]
SEEDS = range(5)


def room(width: int, height: int, floor: str, rng: random.Random, gems: int = 0, die: Level | None = None) -> Level:
    """From corner to corner, which are clear, with gems and the targets of teleporters anywhere between."""
    grid = [rng.choices(floor, k=width) for _ in range(height)]
    clear = 6 if "." in floor else 0
    for row in range(clear):
        grid[row][:clear] = grid[-1 - row][-clear:] = "#" * clear

    def cells(tiles: str) -> list[list[int]]:
        return [[r + 1, c + 1] for r, row in enumerate(grid) for c, tile in enumerate(row) if tile in tiles]

    solid = cells("#%?")[1:]
    return {
        "kind": "roll",
        "rows": list(map("".join, grid)),
        "start": [[1, 1]],
        "goal": [[height, width]],
        "gems": rng.sample(solid, gems),
        "teleports": [{"at": at, "to": rng.choice(solid)} for at in cells("T")],
        "die": die,
    }


FAMILIES: dict[str, Callable[[random.Random], Level]] = {
    "15×10, 12 gems": partial(room, 15, 10, "#", gems=12),
    "40×40, 8 gems": partial(room, 40, 40, "#", gems=8),
    "8×8 crumbling, 3 gems": partial(room, 8, 8, "%", gems=3),
    "10×10 cracked, 3 gems": partial(room, 10, 10, "?#", gems=3),
    "500×500 with posts": partial(room, 500, 500, "#" * 17 + "^^."),
    "500×500 with teleporters": partial(room, 500, 500, "#" * 9000 + "." * 1000 + "T"),
    "200×200, a die": partial(room, 200, 200, "#" * 60 + "123456...", die={"top": 1, "north": 2, "east": 3}),
}


def against_the_plain_search() -> None:
    def rows() -> Iterator[list[str]]:
        for name, make in FAMILIES.items():
            duels = []
            for seed in SEEDS:
                path = cached(f"{name} {seed}", json.dumps(make(random.Random(seed))).__str__)
                duels.append(duel(path, partial(Entrant, [RELEASE / "plain-search", path], limit=10)))
                race(*duels[-1], rounds=1)
                race(duels[-1][0], rounds=3)
            leads = [theirs.seconds / ours.seconds for ours, theirs in duels]
            times = [ours.seconds for ours, _ in duels]
            over = "over " * any(theirs.timed_out for _, theirs in duels)
            lead = [over + ratio(geometric_mean(leads)), ratio(min(leads))]
            yield [name, duration(median(times)), duration(max(times)), *lead]

    heads = ["Level", "Median", "Slowest", "Plain ÷ ours", "At worst"]
    table("Other mechanics, five seeds each", heads, rows())
