void validate() {
    int boards = inf.readInt(1, 10000, "q"), total = 0;
    inf.readEoln();
    for (int board = 0; board < boards; board++) {
        int width = inf.readInt(1, maxWidth, "n");
        inf.readEoln();
        total += width;
        ensuref(maxHeight * total <= MAX_CELLS, "the widths do not add up to too much");
        for (int row = 0; row < 2; row++) {
            ensuref(int(inf.readToken("[123456]+", "row").size()) == width, "a row has n digits");
            inf.readEoln();
        }
    }
}
