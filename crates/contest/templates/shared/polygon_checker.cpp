// Checker for Polygon.
#include "testlib.h"
// RULES

std::string words(InStream& file) {
    std::string text;
    while (!file.seekEof()) text += file.readToken() + ' ';
    return text;
}

int main(int argc, char** argv) {
    registerTestlibCmd(argc, argv);
    Verdict verdict = judge(words(inf), words(ouf), words(ans));
    const TResult results[] = {_ok, _wa, _pe, _fail};
    quitf(results[verdict.ruling], "%s", verdict.why.c_str());
}
