// Each board has one right word, in either letter case.
Verdict judge(const std::string&, const std::string& output, const std::string& answer) {
    std::istringstream given(lowered(output)), right(lowered(answer));
    std::string word, expected;
    for (int board = 1; right >> expected; board++) {
        std::string place = "board " + std::to_string(board) + ": ";
        if (!(given >> word)) return {UNREADABLE, place + "there is no answer"};
        bool isNumber = word.find_first_not_of("0123456789") == std::string::npos;
        while (isNumber && word.size() > 1 && word[0] == '0') word.erase(0, word.find_first_not_of('0'));
        if (word.empty()) word = "0";
        if (!isAnswer(word, isNumber)) return {UNREADABLE, place + "that is no answer"};
        if (word != expected) return {WRONG, place + "expected " + expected};
    }
    if (given >> word) return {UNREADABLE, "there is more after the last answer"};
    return {RIGHT, "right"};
}
