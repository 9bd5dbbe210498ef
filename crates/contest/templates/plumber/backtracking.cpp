// Depth-first search over paths.
#include <iostream>
#include <vector>

// The headings are right, down, left and up.
const int DOWN[4] = {0, 1, 0, -1}, RIGHT[4] = {1, 0, -1, 0};

int rows, cols;
std::vector<int> codes, used, path;

bool lay(int row, int col, int heading) {
    if (row == rows - 1 && col == cols) return true;
    int cell = row * cols + col;
    if (row < 0 || row >= rows || col < 0 || col >= cols || codes[cell] == 0 || used[cell]) return false;
    used[cell] = true;
    path.push_back(cell);
    for (int next = 0; next < 4; next++) {
        bool fits = codes[cell] >= 5 ? next == heading : next % 2 != heading % 2;
        if (fits && lay(row + DOWN[next], col + RIGHT[next], next)) return true;
    }
    used[cell] = false;
    path.pop_back();
    return false;
}

int main() {
    std::cin >> rows >> cols;
    codes = used = std::vector<int>(rows * cols);
    for (int& code : codes) std::cin >> code;
    if (!lay(0, 0, 0)) std::cout << "impossible";
    for (int cell : path) std::cout << '(' << cell / cols + 1 << ',' << cell % cols + 1 << ") ";
    std::cout << '\n';
}
