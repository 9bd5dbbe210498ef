"""Roll levels that vary in every way at once, in search of one on which we are slower than a plain queue."""

import json
import math
import random
import runpy
from collections.abc import Iterator
from statistics import geometric_mean
from typing import Any

from .harness import BASELINES, WORK, duration, race, ratio, table
from .states import with_the_queue

Level = dict[str, Any]
Grid = list[list[str]]

MAKERS = runpy.run_path(str(BASELINES / "levels.py"))
BOXES = [[1, 1, 2]] * 7 + [[1, 1, 1], [1, 1, 3], [1, 2, 2], [1, 2, 3], [2, 2, 3]]
EFFECTS = [["toggle"], ["toggle"], ["open"], ["open", "close"], ["toggle", "toggle", "open", "close"]]
# The baseline keeps a bit for every state that there could be.
MOST_STATES = 1 << 26
COUNT = 2000
# Below this, starting a process is much of the time.
LEAST_SECONDS = 0.01


def maze(grid: Grid, lane: int, rng: random.Random) -> None:
    """Walls the floor into rooms of this side, and joins them in a random tree."""
    step = lane + 1
    rooms = {(r, c) for r in range(0, len(grid), step) for c in range(0, len(grid[0]), step)}
    doors, trail = set[tuple[int, int]](), [(0, 0)]
    rooms.remove((0, 0))
    while trail:
        r, c = trail[-1]
        if beside := [at for at in [(r - step, c), (r + step, c), (r, c - step), (r, c + step)] if at in rooms]:
            trail.append(at := rng.choice(beside))
            rooms.remove(at)
            top, left = min(at, (r, c))
            doors |= {(top + k, left + lane) if at[0] == r else (top + lane, left + k) for k in range(lane)}
        else:
            trail.pop()
    for r, row in enumerate(grid):
        for c in range(len(row)):
            if lane in (r % step, c % step) and (r, c) not in doors:
                row[c] = "."


def attempt(rng: random.Random) -> Level:
    box = rng.choice(BOXES)
    splits, switches = rng.choice([0, 0, 1, 2]) * (box == [1, 1, 2]), rng.randint(0, 18)
    cells = math.exp(rng.uniform(math.log(64), math.log(min(500_000, MOST_STATES >> switches))))
    height = max(8, round(math.sqrt(cells) / rng.choice([1, 1, 1, 2, 5])))
    width, holes = max(8, round(cells / height)), rng.uniform(0, 56) / math.prod(box) ** 0.8
    is_maze = rng.random() < 0.25
    holes /= 8 if is_maze else 1
    grid: Grid = MAKERS["field"](height, width, {"#": 100 - holes, ".": holes, "!": rng.choice([0, 0, 5, 12])}, rng)
    if is_maze:
        maze(grid, rng.randint(box[2] + 1, 3 * box[2] + 1), rng)
    top, middle = rng.randrange(height - box[0] + 1), height // 2
    MAKERS["place"](grid, "#", top, 0, box[2] + 1), MAKERS["place"](grid, "#", middle, width - 1, box[2] + 1)
    for r in range(box[0]):
        grid[top + r][: box[1]] = "S" * box[1]

    def scatter(marks: str) -> list[int]:
        at: list[int] = MAKERS["scatter"](grid, rng.choice(marks), rng, rng.choice([0, 1]))
        return at

    spots, splitters = [scatter("oox") for _ in range(switches)], [scatter("@") for _ in range(splits)]
    # Bridges in a lane to the goal must all be present at once, so that the search cannot end early.
    lane = rng.choice([0, switches // 2, switches, switches])
    bridges = [scatter("--=") for _ in range(switches - lane)]
    free = [[r + 1, c + 1] for r, row in enumerate(grid) for c, tile in enumerate(row) if tile == "#"]
    for r, row in enumerate(grid):
        row += "-" * lane + "#" * box[2] + "G" * box[1] if 0 <= r - middle < box[0] else "." * (lane + box[2] + box[1])
    groups = [[[middle + r + 1, width + k + 1] for r in range(box[0])] for k in range(lane)] + [[at] for at in bridges]
    effects, wires, wiring = rng.choice(EFFECTS), rng.randint(0, 2), []
    for at, own in zip(spots, groups, strict=True):
        switch: Level = {"at": at, rng.choice([effect for effect in effects if effect != "close"]): list(own)}
        for group in rng.sample(groups, min(wires, len(groups))):
            switch.setdefault(rng.choice(effects), []).extend(group)
        wiring.append(switch)
    targets = [{"at": at, "to": rng.sample(free, 2)} for at in splitters]
    level: Level = MAKERS["level"](grid, box=box, switches=wiring, splits=targets)
    return level


def level(seed: int) -> Level:
    rng = random.Random(f"sweep/{seed}")
    while True:
        made = attempt(rng)
        cells = len(made["rows"]) * len(made["rows"][0])
        are_apart = all(math.dist(*split["to"]) > 1 for split in made["splits"])
        if are_apart and cells * (cells if made["splits"] else 3) << len(made["switches"]) <= MOST_STATES:
            return made


def described(made: Level) -> str:
    size, box = f"{len(made['rows'][0])}×{len(made['rows'])}", "×".join(map(str, made["box"]))
    return f"{size}, box {box}, {len(made['switches'])} switches, {len(made['splits'])} splitters"


def sweep(first: int) -> None:
    def rows() -> Iterator[list[str]]:
        ours_file, their_file, found = WORK / "sweep", WORK / "sweep --plain", []
        for seed in range(first, first + COUNT):
            made = level(seed)
            ours_file.write_text(json.dumps(made))
            their_file.write_text(MAKERS["plain"](made))
            ours, theirs = with_the_queue(ours_file, their_file)
            race(ours, theirs, rounds=1)
            # One run may meet a noisy moment, so a close race is run again.
            if theirs.seconds > LEAST_SECONDS and theirs.seconds < 2 * ours.seconds:
                race(ours, theirs, rounds=8)
            if theirs.seconds > LEAST_SECONDS:
                found.append((theirs.seconds / ours.seconds, seed, described(made), ours.seconds, theirs.seconds))
        for lead, seed, what, *times in sorted(found)[:5]:
            yield [f"seed {seed}: {what}", *map(duration, times), ratio(lead)]
        summary = f"geometric mean of the {len(found)} that take the baseline over {duration(LEAST_SECONDS)}"
        yield [summary, "", "", ratio(geometric_mean(lead for lead, *_ in found))]

    table(f"The worst of {COUNT:,} levels from seed {first}", ["Level", "Ours", "Baseline", "Baseline ÷ ours"], rows())
