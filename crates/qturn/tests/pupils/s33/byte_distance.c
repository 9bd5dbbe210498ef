/* WRONG: keeps distances in a char, so it loses its way back after 255 moves. */
#include <stdio.h>
char t[110][110], how[110][110][3], out[40000];
unsigned char dist[110][110][3];
int q[40000][3], seen[110][110][3];
int dr[3][4] = {{0, 0, -2, 1}, {0, 0, -1, 1}, {0, 0, -1, 2}}, dc[3][4] = {{1, -2, 0, 0}, {2, -1, 0, 0}, {1, -1, 0, 0}};
int np[3][4] = {{1, 1, 2, 2}, {0, 0, 1, 1}, {2, 2, 0, 0}};
int main(void) {
    int w, h, n = 0;
    scanf("%d %d", &w, &h);
    for (int r = 3; r < h + 3; r++) {
        scanf("%s", t[r] + 3);
        for (int c = 3; c < w + 3; c++)
            if (t[r][c] == '2') q[0][0] = r, q[0][1] = c, seen[r][c][0] = 1, n = 1;
    }
    for (int i = 0; i < n; i++) {
        int r = q[i][0], c = q[i][1], p = q[i][2];
        if (p == 0 && t[r][c] == '3') {
            for (int k = dist[r][c][0] - 1; k >= 0; k--) {
                int d = how[r][c][p], b = d ^ 1;
                out[k] = "JBFL"[d];
                r += dr[p][b], c += dc[p][b], p = np[p][b];
            }
            puts(out);
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int a = r + dr[p][d], b = c + dc[p][d], s = np[p][d];
            if (t[a][b] <= '0' || t[a + (s == 2)][b + (s == 1)] <= '0' || seen[a][b][s]) continue;
            seen[a][b][s] = 1, dist[a][b][s] = dist[r][c][p] + 1, how[a][b][s] = d;
            q[n][0] = a, q[n][1] = b, q[n++][2] = s;
        }
    }
    puts("Nem megoldhato");
}
