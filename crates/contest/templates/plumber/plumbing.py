"""Dynamic programming, cell by cell, in O(N M 2^M) steps.

If every pipe is joined at both ends or at neither, the pipes form the path and some harmless loops. A state has a bit
for each column, set if a pipe comes down into its next cell, and a top bit for a pipe from the left.
"""

import sys

# By whether pipes come from the left and from above: whether they go on to the right and down.
TREE = {(0, 0): [(0, 0)]}
STRAIGHT = {(0, 0): [(0, 0)], (1, 0): [(1, 0)], (0, 1): [(0, 1)]}
ELBOW = {(0, 0): [(0, 0), (1, 1)], (1, 0): [(0, 1)], (0, 1): [(1, 0)], (1, 1): [(0, 0)]}


def solve(cols: int, codes: list[int]) -> str:
    sideways, last = 1 << cols, len(codes) - 1
    came = [{sideways: 0}]
    for cell, code in enumerate(codes):
        col, ways = cell % cols, TREE if code == 0 else STRAIGHT if code >= 5 else ELBOW
        may_go_right, may_go_down = col + 1 < cols or cell == last, cell + cols <= last
        came.append({})
        for state in came[cell]:
            for right, down in ways.get((state >> cols, state >> col & 1), []):
                if right <= may_go_right and down <= may_go_down:
                    came[-1][state & ~sideways & ~(1 << col) | down << col | right << cols] = state
    if sideways not in came[-1]:
        return "impossible"

    joined: list[list[int]] = [[] for _ in range(len(codes) + 1)]
    state = sideways
    for cell in range(last, -1, -1):
        for bit, other in (cols, cell + 1), (cell % cols, cell + cols):
            if state >> bit & 1:
                joined[cell].append(other)
                joined[other].append(cell)
        state = came[cell + 1][state]
    path = [-1, 0]
    while path[-1] != last:
        path.append(next(other for other in joined[path[-1]] if other != path[-2]))
    return " ".join(f"({cell // cols + 1},{cell % cols + 1})" for cell in path[1:])


numbers = [int(word) for word in sys.stdin.read().split()]
print(solve(numbers[1], numbers[2:]))
