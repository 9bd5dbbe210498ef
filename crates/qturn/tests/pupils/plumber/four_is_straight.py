# WRONG: takes the codes from 4 up for straight pipes.
n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
path, steps = [], iter(range(200_000))


def lay(x, y, dx, dy):
    if (x, y) == (n - 1, m):
        return True
    if not (0 <= x < n and 0 <= y < m) or a[x][y] == 0 or (x, y) in path or next(steps, None) is None:
        return False
    path.append((x, y))
    if any(lay(x + p, y + q, p, q) for p, q in ([(dx, dy)] if a[x][y] >= 4 else [(dy, dx), (-dy, -dx)])):
        return True
    path.pop()
    return False


print(" ".join(f"({x + 1},{y + 1})" for x, y in path) if lay(0, 0, 0, 1) else "impossible")
