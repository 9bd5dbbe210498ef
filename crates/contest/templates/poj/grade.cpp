bool isAnswer(const std::string& word, bool isNumber) { return isNumber || word == "impossible"; }
