// WRONG: does not empty the queue between boards.
#include <cstdio>
#include <queue>
#include <vector>
struct State { int r, c, p, d; };
int dr[3][4] = {{0, 0, -2, 1}, {0, 0, -1, 1}, {0, 0, -1, 2}}, dc[3][4] = {{1, -2, 0, 0}, {2, -1, 0, 0}, {1, -1, 0, 0}};
int np[3][4] = {{1, 1, 2, 2}, {0, 0, 1, 1}, {2, 2, 0, 0}}, h, w;
char t[510][510];
std::queue<State> q;
bool ok(int r, int c) { return r >= 0 && c >= 0 && r < h && c < w && t[r][c] != '#'; }
int main() {
    while (scanf("%d%d", &h, &w) == 2 && h) {
        State start{-1, 0, 0, 0};
        for (int r = 0; r < h; r++) {
            scanf("%s", t[r]);
            for (int c = 0; c < w; c++)
                if (t[r][c] == 'X') start = start.r < 0 ? State{r, c, 0, 0} : State{start.r, start.c, r == start.r ? 1 : 2, 0};
        }
        std::vector<bool> seen(3 * h * w);
        int answer = -1;
        for (q.push(start); !q.empty() && answer < 0; q.pop()) {
            State s = q.front();
            if (s.p == 0 && t[s.r][s.c] == 'O') answer = s.d;
            for (int d = 0; d < 4; d++) {
                int r = s.r + dr[s.p][d], c = s.c + dc[s.p][d], p = np[s.p][d];
                if (!ok(r, c) || !ok(r + p / 2, c + p % 2) || (!p && t[r][c] == 'E') || seen[3 * (r * w + c) + p]) continue;
                seen[3 * (r * w + c) + p] = true;
                q.push({r, c, p, s.d + 1});
            }
        }
        answer < 0 ? puts("Impossible") : printf("%d\n", answer);
    }
}
