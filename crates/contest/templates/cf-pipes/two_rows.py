"""The water has no choice: a straight pipe keeps it in its row, and an elbow needs another to take it on."""

import sys


def flows(rows: list[str], row: int = 0, col: int = 0) -> bool:
    while col < len(rows[0]):
        if rows[row][col] >= "3":
            row = 1 - row
            if rows[row][col] < "3":
                return False
        col += 1
    return row == 1


words = sys.stdin.read().split()
for first in range(2, len(words), 3):
    print("YES" if flows(words[first : first + 2]) else "NO")
