// What comes from above and from the left leaves a tile at most one way to lie, so one sweep decides.
#include <iostream>
#include <vector>

bool solve() {
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<bool> down(cols);
    for (int row = 0; row < rows; row++) {
        bool right = false;
        for (int col = 0; col < cols; col++) {
            char tile;
            std::cin >> tile;
            int arriving = right + down[col];
            if (tile == 'A' && arriving != 0) return false;
            if (tile == 'B' && arriving != 1) return false;
            if (tile == 'D' && arriving != 2) return false;
            if (tile == 'A' || tile == 'D') right = down[col] = tile == 'D';
            if (tile == 'C') right = !right, down[col] = !down[col];
            if ((col + 1 == cols && right) || (row + 1 == rows && down[col])) return false;
        }
    }
    return true;
}

int main() { std::cout << (solve() ? "Possible" : "Impossible") << '\n'; }
