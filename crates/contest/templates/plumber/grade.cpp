struct Cell {
    int row, col;
};

std::vector<Cell> readPath(std::string text) {
    // The problem's first statement printed full-width brackets.
    for (size_t at = 0; at < text.size(); at++) {
        if (text.compare(at, 3, "\xEF\xBC\x88") == 0) text.replace(at, 3, "  (");
        if (text.compare(at, 3, "\xEF\xBC\x89") == 0) text.replace(at, 3, ")  ");
    }
    std::istringstream in(text);
    std::vector<Cell> path;
    do {
        Cell cell{0, 0};
        char open = 0, comma = 0, close = 0;
        in >> open >> cell.row >> comma >> cell.col >> close;
        if (open != '(' || comma != ',' || close != ')' || cell.row < 1 || cell.col < 1) {
            throw Verdict{UNREADABLE, "expected a cell such as (1,2)"};
        }
        path.push_back(cell);
    } while ((in >> std::ws).peek() != EOF);
    return path;
}

// Every path is as good as another. Any other text is thrown out with its verdict.
int cost(const std::string& test, const std::string& text) {
    if (text == "impossible ") return NO_SOLUTION;
    std::vector<Cell> path = readPath(text);
    std::istringstream in(test);
    int rows = 0, cols = 0;
    in >> rows >> cols;
    std::vector<int> codes(rows * cols);
    for (int& code : codes) in >> code;

    for (Cell cell : path) {
        if (cell.row > rows || cell.col > cols) throw Verdict{WRONG, "the path leaves the garden"};
    }
    path.insert(path.begin(), {1, 0});
    path.push_back({rows, cols + 1});
    auto touch = [](Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col) == 1; };
    for (size_t i = 1; i + 1 < path.size(); i++) {
        Cell before = path[i - 1], cell = path[i], after = path[i + 1];
        std::string step = "cell " + std::to_string(i) + " of the path ";
        if (!touch(before, cell) || !touch(cell, after)) throw Verdict{WRONG, step + "has a gap beside it"};
        int& code = codes[(cell.row - 1) * cols + cell.col - 1];
        if (code == 0) throw Verdict{WRONG, step + "is a tree, or was passed before"};
        bool goesStraight = before.row == after.row || before.col == after.col;
        if (goesStraight != (code >= 5)) throw Verdict{WRONG, step + "has the wrong shape"};
        code = 0;
    }
    return 0;
}
