// WRONG: remembers that a cell and a heading led nowhere, although only its own path was in the way.
#include <iostream>
#include <vector>
int n, m, a[52][52], dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
bool on[52][52], dead[52][52][4];
std::vector<std::pair<int, int>> path;
bool dfs(int x, int y, int d) {
    if (x == n && y == m + 1) return true;
    if (!a[x][y] || on[x][y] || dead[x][y][d]) return false;
    on[x][y] = true, path.push_back({x, y});
    for (int e = 0; e < 4; e++)
        if ((a[x][y] >= 5 ? e == d : (e + d) % 2) && dfs(x + dx[e], y + dy[e], e)) return true;
    on[x][y] = false, dead[x][y][d] = true, path.pop_back();
    return false;
}
int main() {
    std::cin >> n >> m;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) std::cin >> a[i][j];
    if (!dfs(1, 1, 0)) std::cout << "impossible";
    for (auto [x, y] : path) std::cout << '(' << x << ',' << y << ") ";
}
