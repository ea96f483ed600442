#include "app/console/commands.h"
#include "core/memo/marks.h"

namespace guesswork::console {

void printScore(const ScoreOptions& options, const Streams& streams) {
    const memo::Rules rules = rulesFrom(options.rules);
    const memo::Code secret = codeFrom(options.secret, "the secret", rules);
    const memo::Code guess = codeFrom(options.guess, "the guess", rules);
    streams.out << memo::toText(memo::score(secret, guess, rules.marking), rules.marking) << '\n';
}

} // namespace guesswork::console
