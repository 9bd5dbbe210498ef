Verdict judge(const std::string& test, const std::string& output, const std::string& answer) {
    int best = 0, given = 0;
    try {
        best = cost(test, lowered(answer));
    } catch (const Verdict& fault) {
        return {JURY_AT_FAULT, "the jury's answer: " + fault.why};
    }
    try {
        given = cost(test, lowered(output));
    } catch (const Verdict& fault) {
        return fault;
    }
    if (given < best) return {JURY_AT_FAULT, "the output is better than the jury's answer"};
    if (given == best) return {RIGHT, "right"};
    return {WRONG, given == NO_SOLUTION ? "there is a solution" : "there is a shorter solution"};
}
