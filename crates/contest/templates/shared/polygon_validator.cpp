// Input validator for Polygon.
#include "testlib.h"

// RULES

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    validate();
    inf.readEof();
}
