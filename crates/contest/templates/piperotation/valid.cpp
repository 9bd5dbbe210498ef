void validate() {
    int rows = inf.readInt(1, maxHeight, "r");
    inf.readSpace();
    int cols = inf.readInt(1, maxWidth, "c");
    inf.readEoln();
    for (int row = 0; row < rows; row++) {
        ensuref(int(inf.readToken("[ABCD]+", "row").size()) == cols, "a row has c letters");
        inf.readEoln();
    }
}
