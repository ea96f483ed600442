// Prints a line for each secret of a rule set, in symbol order: a sum of the marks that it gives every guess.
// The page works out the same sums, in rules_test.js.
#include "core/memo/marks.h"

#include <iostream>

int main(int argumentCount, char** arguments) {
    using namespace guesswork::memo;
    const std::optional<Rules> rules = rulesNamed(argumentCount == 2 ? arguments[1] : "");
    if (!rules) {
        std::cerr << "core_marks: it takes the name of a rule set\n";
        return 2;
    }
    const std::vector<Code> codes = allCodes(*rules);
    for (const Code& secret : codes) {
        std::uint32_t sum = 0;
        for (const Code& guess : codes) {
            for (const Mark mark : score(secret, guess, rules->marking)) {
                sum = sum * 31U + static_cast<std::uint32_t>(mark);
            }
        }
        std::cout << sum << '\n';
    }
}
