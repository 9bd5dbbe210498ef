#include <cctype>
#include <cstdlib>
#include <sstream>
#include <string>
#include <vector>

enum Ruling { RIGHT, WRONG, UNREADABLE, JURY_AT_FAULT };

struct Verdict {
    Ruling ruling;
    std::string why;
};

std::string lowered(std::string text) {
    for (char& letter : text) letter = char(std::tolower(static_cast<unsigned char>(letter)));
    return text;
}

const int NO_SOLUTION = 1 << 30;
