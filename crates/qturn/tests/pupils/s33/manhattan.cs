// WRONG: A* with the distance in cells, which overestimates, since a move can cover two.
using System;
using System.Collections.Generic;

class Program {
    static void Main() {
        int[,] dr = {{0, 0, -2, 1}, {0, 0, -1, 1}, {0, 0, -1, 2}}, dc = {{1, -2, 0, 0}, {2, -1, 0, 0}, {1, -1, 0, 0}};
        int[,] pose = {{1, 1, 2, 2}, {0, 0, 1, 1}, {2, 2, 0, 0}};
        var size = Console.ReadLine().Split(' ');
        int w = int.Parse(size[0]), h = int.Parse(size[1]);
        string t = "";
        for (int r = 0; r < h; r++) t += Console.ReadLine();
        int goal = t.IndexOf('3');
        var route = new Dictionary<int, string> {{3 * t.IndexOf('2'), ""}};
        var open = new SortedSet<long> {3 * t.IndexOf('2')};
        while (open.Count > 0) {
            int s = (int)(open.Min % 100000);
            open.Remove(open.Min);
            if (s == 3 * goal) { Console.WriteLine(route[s]); return; }
            for (int d = 0; d < 4; d++) {
                int r = s / 3 / w + dr[s % 3, d], c = s / 3 % w + dc[s % 3, d], p = pose[s % 3, d], next = 3 * (r * w + c) + p;
                if (r < 0 || c < 0 || r + p / 2 >= h || c + p % 2 >= w) continue;
                if (t[r * w + c] == '0' || t[(r + p / 2) * w + c + p % 2] == '0') continue;
                if (route.ContainsKey(next) && route[next].Length <= route[s].Length + 1) continue;
                route[next] = route[s] + "JBFL"[d];
                open.Add(100000L * (route[next].Length + Math.Abs(r - goal / w) + Math.Abs(c - goal % w)) + next);
            }
        }
        Console.WriteLine("Nem megoldhato");
    }
}
