// Breadth-first search over a cell and a heading.
#include <iostream>
#include <string>
#include <vector>

// The headings are right, down, left and up.
const int DOWN[4] = {0, 1, 0, -1}, RIGHT[4] = {1, 0, -1, 0};

int main() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<int> codes(rows * cols), queue{0};
    for (int& code : codes) std::cin >> code;
    std::vector<std::string> route(4 * rows * cols);
    route[0] = "(1,1)";
    for (size_t head = 0; head < queue.size(); head++) {
        int state = queue[head], cell = state / 4, heading = state % 4;
        for (int next = 0; next < 4 && codes[cell] != 0; next++) {
            if (codes[cell] >= 5 ? next != heading : next % 2 == heading % 2) continue;
            int row = cell / cols + DOWN[next], col = cell % cols + RIGHT[next], after = 4 * (row * cols + col) + next;
            if (row == rows - 1 && col == cols) {
                std::cout << route[state] << '\n';
                return 0;
            }
            if (row < 0 || row >= rows || col < 0 || col >= cols || !route[after].empty()) continue;
            route[after] = route[state] + " (" + std::to_string(row + 1) + ',' + std::to_string(col + 1) + ')';
            queue.push_back(after);
        }
    }
    std::cout << "impossible\n";
}
