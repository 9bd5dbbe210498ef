bool isAnswer(const std::string& word, bool) { return word == "possible" || word == "impossible"; }
