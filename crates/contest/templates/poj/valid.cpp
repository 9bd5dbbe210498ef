void validate() {
    for (int boards = 0, total = 0;; boards++) {
        int height = inf.readInt(boards == 0, maxHeight, "R");
        inf.readSpace();
        int width = inf.readInt(height > 0, height > 0 ? maxWidth : 0, "C");
        inf.readEoln();
        if (height == 0) return;
        total += height * width;
        ensuref(boards < 20 && total <= MAX_CELLS, "there are at most 20 boards, and not too many cells");
        std::string cells;
        for (int row = 0; row < height; row++) {
            std::string line = inf.readToken("[#.EOX]+", "row");
            ensuref(int(line.size()) == width, "a row has C characters");
            inf.readEoln();
            cells += line + '\n';
        }
        int starts = int(std::count(cells.begin(), cells.end(), 'X')), gap = int(cells.rfind('X') - cells.find('X'));
        ensuref(starts == 1 || (starts == 2 && (gap == 1 || gap == width + 1)), "there is one box");
        ensuref(std::count(cells.begin(), cells.end(), 'O') == 1, "there is one goal");
    }
}
