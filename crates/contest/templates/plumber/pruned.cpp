// Depth-first search over paths, which keeps to where the outlet can be reached from.
#include <iostream>
#include <vector>

// The headings are right, down, left and up.
const int DOWN[4] = {0, 1, 0, -1}, RIGHT[4] = {1, 0, -1, 0};

int rows, cols;
std::vector<int> codes, used, path, isLive;

bool fits(int cell, int heading, int next) {
    return codes[cell] != 0 && (codes[cell] >= 5 ? next == heading : next % 2 != heading % 2);
}

// Marks each way of entering a cell from which the water could go on to enter (row, col) with this heading.
void flood(int row, int col, int next) {
    row -= DOWN[next], col -= RIGHT[next];
    if (row < 0 || row >= rows || col < 0 || col >= cols) return;
    for (int heading = 0, cell = row * cols + col; heading < 4; heading++) {
        if (!fits(cell, heading, next) || isLive[4 * cell + heading]) continue;
        isLive[4 * cell + heading] = true;
        flood(row, col, heading);
    }
}

bool lay(int row, int col, int heading) {
    if (row == rows - 1 && col == cols) return true;
    int cell = row * cols + col;
    if (row < 0 || row >= rows || col < 0 || col >= cols || !isLive[4 * cell + heading] || used[cell]) return false;
    used[cell] = true;
    path.push_back(cell);
    for (int next = 0; next < 4; next++) {
        if (fits(cell, heading, next) && lay(row + DOWN[next], col + RIGHT[next], next)) return true;
    }
    used[cell] = false;
    path.pop_back();
    return false;
}

int main() {
    std::cin >> rows >> cols;
    codes = used = std::vector<int>(rows * cols);
    for (int& code : codes) std::cin >> code;
    isLive.resize(4 * rows * cols);
    flood(rows - 1, cols, 0);
    if (!lay(0, 0, 0)) std::cout << "impossible";
    for (int cell : path) std::cout << '(' << cell / cols + 1 << ',' << cell % cols + 1 << ") ";
    std::cout << '\n';
}
