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
    return cells[row * width + col] != '0';
}

int main() {
    std::cin >> width >> height;
    cells.resize(width * height);
    for (char& cell : cells) std::cin >> cell;
    int start = 3 * int(cells.find('2')), goal = 3 * int(cells.find('3')), states = 3 * width * height;

    std::vector<int> queue(states), from(states), direction(states), seen(states);
    int head = 0, tail = 0;
    queue.at(tail++) = start;
    seen[start] = true;
    while (head < tail) {
        int state = queue[head++];
        if (state == goal) {
            std::string route(states, ' ');
            int length = 0;
            for (; state != start; state = from[state]) route.at(length++) = "JBFL"[direction[state]];
            std::cout << std::string(route.rend() - length, route.rend()) << '\n';
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            Step step = STEPS[state % 3][way];
            int row = state / 3 / width + step.down, col = state / 3 % width + step.right;
            if (!isFloor(row, col) || !isFloor(row + (step.pose == ALONG), col + (step.pose == ACROSS))) continue;
            int next = 3 * (row * width + col) + step.pose;
            if (seen[next]) continue;
            seen[next] = true;
            from[next] = state;
            direction[next] = way;
            queue.at(tail++) = next;
        }
    }
    std::cout << "Nem megoldhato\n";
}
