"""Minimum-cost flow. The cells are coloured as on a chessboard, and each pipe of a black tile sends one unit to a pipe
of a white one. A node is a side of a cell. Turning a tile is the same as moving pipes to its free sides."""

import sys
from collections import deque

# For each node, the cost of each arc that still has room.
Arcs = list[dict[int, int]]
SOURCE, SINK, FAR = -1, -2, 1 << 30


def network(rows: int, cols: int, masks: list[int]) -> Arcs:
    arcs: Arcs = [{} for _ in range(4 * len(masks) + 2)]
    for cell, mask in enumerate(masks):
        row, col = divmod(cell, cols)
        is_black, is_elbow = (row + col) % 2 == 0, mask in (3, 6, 9, 12)
        links = []
        for side, (r, c) in enumerate([(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]):
            if is_black and 0 <= r < rows and 0 <= c < cols:
                links.append((4 * cell + side, 4 * (r * cols + c) + (side ^ 2), 0))
            if mask >> side & 1:
                links.append((SOURCE if is_black else SINK, 4 * cell + side, 0))
                for other in [] if mask in (5, 10) else [side ^ 2] if is_elbow else [0, 1, 2, 3]:
                    if not mask >> other & 1:
                        links.append((4 * cell + side, 4 * cell + other, 1 + (other == side ^ 2 and not is_elbow)))
        for a, b, cost in links:
            arcs[a if is_black else b][b if is_black else a] = cost
    return arcs


def distances(arcs: Arcs) -> list[int]:
    distance = [FAR] * (len(arcs) - 1) + [0]
    queue = deque([SOURCE])
    while queue:
        node = queue.popleft()
        for to, cost in arcs[node].items():
            if distance[node] + cost < distance[to]:
                distance[to] = distance[node] + cost
                queue.append(to)
    return distance


def push(arcs: Arcs, distance: list[int]) -> int:
    """Sends units along cheapest ways that share no node, and counts them."""
    seen, units = {SOURCE}, 0
    for first in [node for node in arcs[SOURCE] if distance[node] == 0]:
        way = [SOURCE] if first in seen else [SOURCE, first]
        while way[-1] not in (SOURCE, SINK):
            node = way[-1]
            seen.add(node)
            onward = [to for to, cost in arcs[node].items() if to not in seen and distance[to] == distance[node] + cost]
            if onward:
                way.append(onward[0])
            else:
                way.pop()
        for step in range(1, len(way)):
            arcs[way[step]][way[step - 1]] = -arcs[way[step - 1]].pop(way[step])
        units += way[-1] == SINK
    return units


def solve(rows: int, cols: int, masks: list[int]) -> int:
    arcs, total = network(rows, cols, masks), 0
    while (distance := distances(arcs))[SINK] < FAR:
        total += distance[SINK] * push(arcs, distance)
    return -1 if arcs[SOURCE] or any(SINK in leaving for leaving in arcs) else total


numbers = [int(word) for word in sys.stdin.read().split()]
print(solve(numbers[0], numbers[1], numbers[2:]))
