bool isAnswer(const std::string& word, bool) { return word == "yes" || word == "no"; }
