void validate() {
    int rows = inf.readInt(1, 2000, "n");
    inf.readSpace();
    int cols = inf.readInt(1, 2000 / rows, "m");
    inf.readEoln();
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (col > 0) inf.readSpace();
            inf.readInt(0, 15, "cell");
        }
        inf.readEoln();
    }
}
