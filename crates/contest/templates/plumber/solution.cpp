// Dynamic programming, cell by cell. If every pipe is joined at both ends or at neither, the pipes form the path and
// some harmless loops, so connectivity need not be tracked. A state has a bit for each column, set if a pipe comes
// down into its next cell, and a top bit for a pipe from the left. That makes O(N M 2^M) steps.
#include <iostream>
#include <map>
#include <vector>

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    int cells = rows * cols, last = cells - 1;
    const long long SIDEWAYS = 1LL << cols;

    // The states before each cell, and the state that each came from.
    std::vector<std::map<long long, long long>> came(cells + 1);
    came[0][SIDEWAYS] = 0;
    for (int cell = 0; cell < cells; cell++) {
        int code, col = cell % cols;
        std::cin >> code;
        int mayGoRight = col + 1 < cols || cell == last, mayGoDown = cell + cols < cells;
        for (const auto& entry : came[cell]) {
            long long state = entry.first, others = state & ~SIDEWAYS & ~(1LL << col);
            int up = state >> col & 1, left = state >> cols & 1;
            for (long long right = 0; right <= mayGoRight; right++) {
                for (long long down = 0; down <= mayGoDown; down++) {
                    long long ends = up + left + right + down;
                    bool fits = code != 0 && (code >= 5) == (up == down);
                    if (ends == 0 || (ends == 2 && fits)) came[cell + 1][others | down << col | right << cols] = state;
                }
            }
        }
    }
    if (!came[cells].count(SIDEWAYS)) {
        std::cout << "impossible\n";
        return 0;
    }

    std::vector<long long> states(cells + 1, SIDEWAYS);
    for (int cell = last; cell > 0; cell--) states[cell] = came[cell + 1][states[cell + 1]];
    // The sides are right, down, left and up.
    const int steps[4] = {1, cols, -1, -cols};
    for (int cell = 0, entry = 2;;) {
        int col = cell % cols;
        std::cout << '(' << cell / cols + 1 << ',' << col + 1 << (cell == last ? ")\n" : ") ");
        if (cell == last) return 0;
        long long before = states[cell], after = states[cell + 1];
        long long isJoined[4] = {after >> cols & 1, after >> col & 1, before >> cols & 1, before >> col & 1};
        int side = 0;
        while (side == entry || !isJoined[side]) side++;
        cell += steps[side];
        entry = side ^ 2;
    }
}
