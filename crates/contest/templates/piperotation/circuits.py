"""What comes from above and from the left leaves a tile at most one way to lie, so one sweep decides."""

import sys

ARRIVING = {"A": [0], "B": [1], "C": [0, 1, 2], "D": [2]}


def is_possible(rows: list[str]) -> bool:
    down = [False] * len(rows[0])
    for row in rows:
        right = False
        for col, tile in enumerate(row):
            if right + down[col] not in ARRIVING[tile]:
                return False
            if tile == "C":
                right, down[col] = not right, not down[col]
        if right:
            return False
    return not any(down)


print("Possible" if is_possible(sys.stdin.read().split()[2:]) else "Impossible")
