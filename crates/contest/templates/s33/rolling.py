"""Breadth-first search. A state is the box's top left cell, and how many rows and columns it covers."""

import sys
from collections import deque

State = tuple[int, int, int, int]


def moves(state: State) -> list[tuple[str, State]]:
    row, col, deep, wide = state
    tall = 4 - deep - wide
    return [
        ("J", (row, col + wide, deep, tall)),
        ("B", (row, col - tall, deep, tall)),
        ("F", (row - tall, col, tall, wide)),
        ("L", (row + deep, col, tall, wide)),
    ]


def solve(rows: list[str]) -> str:
    floor = {(row, col): cell for row, line in enumerate(rows) for col, cell in enumerate(line) if cell != "0"}
    places = {cell: (row, col, 1, 1) for (row, col), cell in floor.items()}
    start, goal = places["2"], places["3"]
    came = {start: ("", start)}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        for letter, after in moves(state):
            row, col, deep, wide = after
            if after not in came and (row, col) in floor and (row + deep - 1, col + wide - 1) in floor:
                came[after] = letter, state
                queue.append(after)
    if goal not in came:
        return "Nem megoldhato"
    route, state = [], goal
    while state != start:
        letter, state = came[state]
        route.append(letter)
    return "".join(reversed(route))


print(solve(sys.stdin.read().split()[2:]))
