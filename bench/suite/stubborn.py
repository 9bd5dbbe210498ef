"""Small boards that repeat a pattern, among which a few are far harder than the rest."""

import random
import runpy
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from .harness import ANSWER, BASELINES, QTURN, WORK, Entrant, call, duration, table

Edge = tuple[int, int, bool]


def beyond(edge: Edge, width: int, height: int) -> tuple[int, int]:
    row, col, is_down = edge
    return ((row + 1) % height, col) if is_down else (row, (col + 1) % width)


def spanning_tree(width: int, height: int, rng: random.Random, pattern: Callable[[Edge], bool]) -> list[list[Edge]]:
    """The edges of a tree on a torus, which takes those of the pattern first; and the other edges."""
    edges = [(row, col, is_down) for row in range(height) for col in range(width) for is_down in (False, True)]
    rng.shuffle(edges)
    parents: dict[tuple[int, int], tuple[int, int]] = {}

    def root(cell: tuple[int, int]) -> tuple[int, int]:
        while cell in parents:
            parents[cell] = parents.get(parents[cell], parents[cell])
            cell = parents[cell]
        return cell

    parted: list[list[Edge]] = [[], []]
    for edge in sorted(edges, key=pattern, reverse=True):
        a, b = root(edge[:2]), root(beyond(edge, width, height))
        parted[a == b].append(edge)
        if a != b:
            parents[a] = b
    return parted


def torus(side: int, seed: int) -> str:
    rng = random.Random(seed)
    width, height = rng.randint(1, 4), rng.randint(2, 4)
    tree, others = spanning_tree(width, height, rng, lambda _: True)
    pattern, masks = {*tree, others[0]}, [[0] * side for _ in range(side)]
    for edge in spanning_tree(side, side, rng, lambda e: (e[0] % height, e[1] % width, e[2]) in pattern)[0]:
        row, col = beyond(edge, side, side)
        masks[edge[0]][edge[1]] |= 8 if edge[2] else 1
        masks[row][col] |= 2 if edge[2] else 4
    return f"{side}x{side}w:" + "".join(f"{mask * 17 >> rng.randrange(4) & 15:x}" for row in masks for mask in row)


def families(first: int) -> None:
    woven = partial(runpy.run_path(str(BASELINES / "boards.py"))["board"], "plumber-woven", 32)

    def rows() -> Iterator[list[str]]:
        for name, make, seeds in ("plumber-woven 32", woven, 900), ("patterned torus 60", partial(torus, 60), 5000):
            path, times, undecided = WORK / "stubborn", [], 0
            for seed in range(first, first + seeds):
                path.write_text(make(seed))
                ours = Entrant([QTURN, "solve", "--json", path], limit=2)
                ours.run()
                times.append(ours.seconds)
                if ours.timed_out:
                    undecided += 1
                else:
                    call(QTURN, "check", path, ANSWER)
            yield [
                name,
                str(seeds),
                duration(median(times)),
                ("over " if undecided else "") + duration(max(times)),
                str(undecided),
            ]

    table("Patterned boards", ["Family", "Seeds", "Median", "Slowest", "Undecided after 2 s"], rows())
