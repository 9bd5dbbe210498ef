void validate() {
    int rows = inf.readInt(1, maxHeight, "N");
    inf.readSpace();
    int cols = inf.readInt(1, maxWidth, "M");
    inf.readEoln();
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (col > 0) inf.readSpace();
            inf.readInt(0, 6, "cell");
        }
        inf.readEoln();
    }
}
