// Tries every turn of every tile that fits the tiles above it and on its left.
#include <iostream>
#include <vector>

int rows, cols, best = -1;
std::vector<int> masks, laid;

void lay(int cell, int cost) {
    if (best >= 0 && cost >= best) return;
    if (cell == rows * cols) {
        best = cost;
        return;
    }
    int mask = masks[cell], row = cell / cols, col = cell % cols;
    int up = row > 0 && laid[cell - cols] & 4, left = col > 0 && laid[cell - 1] & 2;
    int ways = mask % 5 == 0 ? 1 : 4;
    for (int turns = 0; turns < ways; turns++) {
        int turned = laid[cell] = (mask << turns | mask >> (4 - turns)) & 15;
        bool leaks = (row + 1 == rows && turned & 4) || (col + 1 == cols && turned & 2);
        if (!leaks && (turned & 1) == up && turned >> 3 == left) lay(cell + 1, cost + (turns == 3 ? 1 : turns));
    }
}

int main() {
    std::cin >> rows >> cols;
    masks = laid = std::vector<int>(rows * cols);
    for (int& mask : masks) std::cin >> mask;
    lay(0, 0);
    std::cout << best << '\n';
}
