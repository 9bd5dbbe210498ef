void validate() {
    int rows = inf.readInt(1, maxHeight, "n");
    inf.readSpace();
    int cols = inf.readInt(1, std::min(maxWidth, MAX_CELLS / rows), "m");
    inf.readEoln();
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (col > 0) inf.readSpace();
            inf.readInt(0, 15, "cell");
        }
        inf.readEoln();
    }
}
