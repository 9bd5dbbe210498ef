// The number of moves in a text that wins. Any other text is thrown out with its verdict.
int cost(const std::string& test, const std::string& text) {
    if (text == "nem megoldhato ") return NO_SOLUTION;
    if (text.empty() || text.find_first_not_of("jbfl ") != std::string::npos) {
        throw Verdict{UNREADABLE, "expected the letters J, B, F and L, or Nem megoldhato"};
    }
    std::istringstream in(test);
    int width = 0, height = 0;
    in >> width >> height;
    std::string cells(width * height, '0');
    for (char& cell : cells) in >> cell;

    // The box's top left cell, and its three sides.
    int start = int(cells.find('2')), row = start / width, col = start % width, wide = 1, deep = 1, tall = 2;
    int moves = 0;
    bool isWon = false;
    for (char letter : text) {
        if (letter == ' ') continue;
        std::string move = "move " + std::to_string(++moves);
        if (isWon) throw Verdict{WRONG, move + " comes after the win"};
        if (letter == 'j') col += wide;
        if (letter == 'b') col -= tall;
        if (letter == 'l') row += deep;
        if (letter == 'f') row -= tall;
        std::swap(tall, letter == 'j' || letter == 'b' ? wide : deep);
        bool isInside = row >= 0 && col >= 0 && row + deep <= height && col + wide <= width;
        if (!isInside || cells[row * width + col] == '0' || cells[(row + deep - 1) * width + col + wide - 1] == '0') {
            throw Verdict{WRONG, move + " falls"};
        }
        isWon = tall == 2 && cells[row * width + col] == '3';
    }
    if (!isWon) throw Verdict{WRONG, "the box does not end standing on the goal"};
    return moves;
}
