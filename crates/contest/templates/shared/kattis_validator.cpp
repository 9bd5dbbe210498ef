// Input validator: exits 42 if the test on standard input is valid to the byte, and 43 if not.
// A group of tests narrows the limits with the arguments max_width=N and max_height=N.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

void ensuref(bool holds, const std::string& rule) {
    if (holds) return;
    std::cerr << "invalid test: " << rule << '\n';
    std::exit(43);
}

// Named as in testlib, so that Polygon's validator has the same rules.
struct {
    void readSpace() { ensuref(std::cin.get() == ' ', "a space is missing"); }
    void readEoln() { ensuref(std::cin.get() == '\n', "the line should end"); }
    void readEof() { ensuref(std::cin.get() == EOF, "the file should end"); }

    // The pattern is a list of characters, such as "[ABC]+".
    std::string readToken(const std::string& pattern, const std::string& name) {
        std::string allowed = pattern.substr(1, pattern.size() - 3), token;
        while (allowed.find(char(std::cin.peek())) != std::string::npos) token += char(std::cin.get());
        ensuref(!token.empty(), name + " should match " + pattern);
        return token;
    }

    int readInt(int least, int most, const std::string& name) {
        std::string digits = readToken("[0123456789]+", name);
        ensuref(digits.size() <= 9 && (digits == "0" || digits[0] != '0'), name + " has too many digits");
        int value = std::stoi(digits);
        ensuref(least <= value && value <= most, name + " is out of range");
        return value;
    }
} inf;

// RULES

int main(int argc, char** argv) {
    for (int index = 1; index < argc; index++) {
        const char* word = argv[index];
        bool isKnown = std::sscanf(word, "max_width=%d", &maxWidth) == 1 || std::sscanf(word, "max_height=%d", &maxHeight) == 1;
        ensuref(isKnown, std::string("unknown argument ") + word);
    }
    validate();
    inf.readEof();
    return 42;
}
