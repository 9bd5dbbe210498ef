// Input validator for Polygon.
#include "testlib.h"

// RULES

int main(int argc, char** argv) {
    registerValidation(argc, argv);
    // GROUPS
    validate();
    inf.readEof();
}
