"""Breadth-first search, a wave at a time. A state is the box's first and last cell, on a board with a border."""

import sys


def solve(rows: list[str]) -> str:
    width = len(rows[0]) + 2
    cells = "#" * 2 * width + "".join("#" + row + "#" for row in rows) + "#" * 2 * width
    goal = cells.index("O")
    wave = {(cells.index("X"), cells.rindex("X"))}
    seen, moves = set(wave), 0
    while wave and (goal, goal) not in wave:
        landings = []
        for first, last in wave:
            for step in (1, width):
                if first == last:
                    landings += [(first + step, first + 2 * step), (first - 2 * step, first - step)]
                elif last - first == step:
                    landings += [(last + step, last + step), (first - step, first - step)]
                else:
                    landings += [(first + step, last + step), (first - step, last - step)]
        wave = {(a, b) for a, b in landings if cells[a] != "#" != cells[b] and (a != b or cells[a] != "E")} - seen
        seen |= wave
        moves += 1
    return str(moves) if wave else "Impossible"


def main() -> None:
    words = iter(sys.stdin.read().split())
    while height := int(next(words, "0")):
        next(words)
        print(solve([next(words) for _ in range(height)]))


main()
