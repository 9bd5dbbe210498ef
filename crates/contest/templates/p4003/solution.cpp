// Minimum-cost flow. The cells are coloured as on a chessboard, and each pipe of a black tile sends one unit to a pipe
// of a white one. A node is a side of a cell. Turning a tile is the same as moving pipes to its free sides.
#include <deque>
#include <iostream>
#include <vector>

struct Arc {
    int to, room, cost;
};

const int FAR = 1 << 30;
std::vector<Arc> arcs;
std::vector<std::vector<int>> leaving;
std::vector<int> distance, seen;
int source, sink;

// A white tile's arcs run the other way.
void link(bool isBlack, int from, int to, int cost) {
    if (!isBlack) std::swap(from, to);
    leaving[from].push_back(int(arcs.size()));
    arcs.push_back({to, 1, cost});
    leaving[to].push_back(int(arcs.size()));
    arcs.push_back({from, 0, -cost});
}

bool measure() {
    distance.assign(sink + 1, FAR);
    distance[source] = 0;
    for (std::deque<int> queue{source}; !queue.empty(); queue.pop_front()) {
        for (int id : leaving[queue.front()]) {
            int through = distance[queue.front()] + arcs[id].cost;
            if (arcs[id].room == 0 || through >= distance[arcs[id].to]) continue;
            distance[arcs[id].to] = through;
            queue.push_back(arcs[id].to);
        }
    }
    return distance[sink] < FAR;
}

// Sends one unit along a cheapest way.
bool push(int node) {
    if (node == sink) return true;
    seen[node] = true;
    for (int id : leaving[node]) {
        Arc& arc = arcs[id];
        if (arc.room > 0 && !seen[arc.to] && distance[arc.to] == distance[node] + arc.cost && push(arc.to)) {
            arc.room--;
            arcs[id ^ 1].room++;
            return true;
        }
    }
    return false;
}

int main() {
    int rows, cols, pipes[2] = {0, 0};
    std::cin >> rows >> cols;
    source = 4 * rows * cols, sink = source + 1;
    leaving.resize(sink + 1);
    for (int cell = 0; cell < rows * cols; cell++) {
        int mask, row = cell / cols, col = cell % cols;
        std::cin >> mask;
        bool isBlack = (row + col) % 2 == 0, isElbow = mask == 3 || mask == 6 || mask == 9 || mask == 12;
        bool hasNeighbour[4] = {row > 0, col + 1 < cols, row + 1 < rows, col > 0};
        int neighbour[4] = {cell - cols, cell + 1, cell + cols, cell - 1};
        for (int side = 0; side < 4; side++) {
            if (isBlack && hasNeighbour[side]) link(true, 4 * cell + side, 4 * neighbour[side] + (side ^ 2), 0);
            if (!(mask >> side & 1)) continue;
            pipes[isBlack]++;
            link(isBlack, isBlack ? source : sink, 4 * cell + side, 0);
            for (int other = 0; other < 4 && mask != 5 && mask != 10; other++) {
                bool isOpposite = other == (side ^ 2);
                if (mask >> other & 1 || (isElbow && !isOpposite)) continue;
                link(isBlack, 4 * cell + side, 4 * cell + other, isOpposite && !isElbow ? 2 : 1);
            }
        }
    }
    int flow = 0, cost = 0;
    while (measure()) {
        seen.assign(sink + 1, false);
        while (push(source)) flow++, cost += distance[sink];
    }
    bool isTight = flow == pipes[0] && flow == pipes[1];
    std::cout << (isTight ? cost : -1) << '\n';
}
