void validate() {
    int width = inf.readInt(1, maxWidth, "W");
    inf.readSpace();
    int height = inf.readInt(1, maxHeight, "H");
    inf.readEoln();
    std::string cells;
    for (int row = 0; row < height; row++) {
        std::string line = inf.readToken("[0123]+", "row");
        ensuref(int(line.size()) == width, "a row has W digits");
        inf.readEoln();
        cells += line;
    }
    ensuref(std::count(cells.begin(), cells.end(), '2') == 1, "there is one start");
    ensuref(std::count(cells.begin(), cells.end(), '3') == 1, "there is one goal");
}
