// Breadth-first search over states. A state is a cell and a pose; a lying box is known by its top left cell.
#include <iostream>
#include <string>
#include <vector>

enum Pose { STANDING, ACROSS, ALONG };

struct Step {
    int down, right, pose;
};

// By pose, and then by direction: right, left, up, down.
const Step STEPS[3][4] = {
    {{0, 1, ACROSS}, {0, -2, ACROSS}, {-2, 0, ALONG}, {1, 0, ALONG}},
    {{0, 2, STANDING}, {0, -1, STANDING}, {-1, 0, ACROSS}, {1, 0, ACROSS}},
    {{0, 1, ALONG}, {0, -1, ALONG}, {-1, 0, STANDING}, {2, 0, STANDING}},
};

int width, height;
std::string cells;

bool isFloor(int row, int col) {
    if (row < 0 || row >= height || col < 0 || col >= width) return false;
    return cells[row * width + col] != '#';
}

std::string solve() {
    int first = int(cells.find('X')), last = int(cells.rfind('X')), states = 3 * width * height;
    int start = 3 * first + (last == first ? STANDING : last == first + width ? ALONG : ACROSS);
    int goal = 3 * int(cells.find('O'));

    std::vector<int> queue(states), moves(states), seen(states);
    int head = 0, tail = 0;
    queue.at(tail++) = start;
    seen[start] = true;
    while (head < tail) {
        int state = queue[head++];
        if (state == goal) return std::to_string(moves[state]);
        for (Step step : STEPS[state % 3]) {
            int row = state / 3 / width + step.down, col = state / 3 % width + step.right;
            if (!isFloor(row, col) || !isFloor(row + (step.pose == ALONG), col + (step.pose == ACROSS))) continue;
            if (step.pose == STANDING && cells[row * width + col] == 'E') continue;
            int next = 3 * (row * width + col) + step.pose;
            if (seen[next]) continue;
            seen[next] = true;
            moves[next] = moves[state] + 1;
            queue.at(tail++) = next;
        }
    }
    return "Impossible";
}

int main() {
    while (std::cin >> height >> width && height > 0) {
        cells.resize(width * height);
        for (char& cell : cells) std::cin >> cell;
        std::cout << solve() << '\n';
    }
}
