# WRONG: counts on an IndexError at the edge, but a negative index wraps round.
from collections import deque

w, h = map(int, input().split())
t = [input().strip() for _ in range(h)]


def floor(r, c):
    try:
        return t[r][c] != "0"
    except IndexError:
        return False


def moves(r, c, p):
    if p == "stands":
        return [("J", r, c + 1, "flat"), ("B", r, c - 2, "flat"), ("F", r - 2, c, "long"), ("L", r + 1, c, "long")]
    if p == "flat":
        return [("J", r, c + 2, "stands"), ("B", r, c - 1, "stands"), ("F", r - 1, c, p), ("L", r + 1, c, p)]
    return [("J", r, c + 1, p), ("B", r, c - 1, p), ("F", r - 1, c, "stands"), ("L", r + 2, c, "stands")]


start = next((r, row.index("2"), "stands") for r, row in enumerate(t) if "2" in row)
route, queue = {start: ""}, deque([start])
while queue:
    now = queue.popleft()
    if now[2] == "stands" and t[now[0]][now[1]] == "3":
        print(route[now])
        break
    for letter, r, c, p in moves(*now):
        if (r, c, p) not in route and floor(r, c) and floor(r + (p == "long"), c + (p == "flat")):
            route[r, c, p] = route[now] + letter
            queue.append((r, c, p))
else:
    print("Nem megoldhato")
