# WRONG: a breadth-first search that keeps one route to each cell and heading, and avoids that route's cells.
from collections import deque

n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
seen, queue = set(), deque([([(0, 0)], (0, 1))])
while queue:
    path, (dx, dy) = queue.popleft()
    x, y = path[-1]
    for way in [] if a[x][y] == 0 else [(dx, dy)] if a[x][y] >= 5 else [(dy, dx), (-dy, -dx)]:
        to = x + way[0], y + way[1]
        if to == (n - 1, m):
            print(*(f"({x + 1},{y + 1})" for x, y in path))
            raise SystemExit
        if 0 <= to[0] < n and 0 <= to[1] < m and to not in path and (to, way) not in seen:
            seen.add((to, way))
            queue.append(([*path, to], way))
print("impossible")
