// The water has no choice: a straight pipe keeps it in its row, and an elbow needs another to take it on.
#include <iostream>
#include <string>

bool isElbow(char code) { return code >= '3'; }

bool solve() {
    int width, row = 0;
    std::string rows[2];
    std::cin >> width >> rows[0] >> rows[1];
    for (int col = 0; col < width; col++) {
        if (!isElbow(rows[row][col])) continue;
        row = 1 - row;
        if (!isElbow(rows[row][col])) return false;
    }
    return row == 1;
}

int main() {
    int boards;
    std::cin >> boards;
    while (boards--) std::cout << (solve() ? "YES" : "NO") << '\n';
}
