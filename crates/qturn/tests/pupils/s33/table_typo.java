// WRONG: one entry of the table of moves: a box that lies along a column goes up by two.
import java.util.*;

public class Rolling {
    static int[][] DR = {{0, 0, -2, 1}, {0, 0, -1, 1}, {0, 0, -2, 2}}, DC = {{1, -2, 0, 0}, {2, -1, 0, 0}, {1, -1, 0, 0}};
    static int[][] POSE = {{1, 1, 2, 2}, {0, 0, 1, 1}, {2, 2, 0, 0}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int w = in.nextInt(), h = in.nextInt();
        String[] t = new String[h];
        String[][][] route = new String[h][w][3];
        Deque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < h; r++) {
            t[r] = in.next();
            int c = t[r].indexOf('2');
            if (c >= 0) { route[r][c][0] = ""; queue.add(new int[] {r, c, 0}); }
        }
        while (!queue.isEmpty()) {
            int[] s = queue.poll();
            String way = route[s[0]][s[1]][s[2]];
            if (s[2] == 0 && t[s[0]].charAt(s[1]) == '3') { System.out.println(way); return; }
            for (int d = 0; d < 4; d++) {
                int r = s[0] + DR[s[2]][d], c = s[1] + DC[s[2]][d], p = POSE[s[2]][d], r2 = r + p / 2, c2 = c + p % 2;
                if (r < 0 || c < 0 || r2 >= h || c2 >= w || route[r][c][p] != null) continue;
                if (t[r].charAt(c) == '0' || t[r2].charAt(c2) == '0') continue;
                route[r][c][p] = way + "JBFL".charAt(d);
                queue.add(new int[] {r, c, p});
            }
        }
        System.out.println("Nem megoldhato");
    }
}
