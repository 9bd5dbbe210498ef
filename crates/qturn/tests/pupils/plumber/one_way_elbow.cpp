// WRONG: water that enters an elbow from below is only sent to the right.
#include <cstdio>
int n, m, a[52][52], book[52][52], sx[999], sy[999], top, steps;
// The water comes from 1 the left, 2 above, 3 the right, 4 below.
bool dfs(int x, int y, int from) {
    if (x == n && y == m + 1) return true;
    if (x < 1 || x > n || y < 1 || y > m || !a[x][y] || book[x][y] || ++steps > 5000000) return false;
    book[x][y] = 1, sx[top] = x, sy[top++] = y;
    if (a[x][y] >= 5) {
        if (dfs(x + (from == 2) - (from == 4), y + (from == 1) - (from == 3), from)) return true;
    } else if (from % 2) {
        if (dfs(x + 1, y, 2) || dfs(x - 1, y, 4)) return true;
    } else if (dfs(x, y + 1, 1) || (from == 2 && dfs(x, y - 1, 3))) return true;
    book[x][y] = 0, top--;
    return false;
}
int main() {
    scanf("%d%d", &n, &m);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) scanf("%d", &a[i][j]);
    if (!dfs(1, 1, 1)) puts("impossible");
    for (int i = 0; i < top; i++) printf("(%d,%d) ", sx[i], sy[i]);
}
