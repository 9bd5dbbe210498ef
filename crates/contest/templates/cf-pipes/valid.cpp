void validate() {
    int boards = inf.readInt(1, 10000, "q"), total = 0;
    inf.readEoln();
    for (int board = 0; board < boards; board++) {
        int width = inf.readInt(1, 200000, "n");
        inf.readEoln();
        total += width;
        ensuref(total <= 200000, "the widths add up to at most 200000");
        for (int row = 0; row < 2; row++) {
            ensuref(int(inf.readToken("[123456]+", "row").size()) == width, "a row has n digits");
            inf.readEoln();
        }
    }
}
