// Output validator: INPUT ANSWER FEEDBACK_DIR < OUTPUT. It exits 42 if right, 43 if wrong, 3 if the jury is at fault.
#include <fstream>
#include <iostream>
// RULES

std::string words(std::istream& file) {
    std::string text;
    for (std::string word; file >> word;) text += word + ' ';
    return text.compare(0, 3, "\xEF\xBB\xBF") == 0 ? text.substr(3) : text;
}

int main(int argc, char** argv) {
    if (argc < 4) return 3;
    std::ifstream test(argv[1]), answer(argv[2]);
    Verdict verdict = judge(words(test), words(std::cin), words(answer));
    std::ofstream(std::string(argv[3]) + "/judgemessage.txt") << verdict.why << '\n';
    return verdict.ruling == RIGHT ? 42 : verdict.ruling == JURY_AT_FAULT ? 3 : 43;
}
