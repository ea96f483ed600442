#include "app/console/commands.h"
#include "app/console/console.h"
#include "core/memo/round.h"

#include <fmt/format.h>

namespace guesswork::console {
namespace {

std::string result(const memo::View& view) {
    if (view.outcome == Outcome::Won) {
        const std::size_t rows = view.rows.size();
        return fmt::format("The guesser wins in {} {}.", rows, rows == 1 ? "row" : "rows");
    }
    if (view.secret) {
        return fmt::format("The setter wins. The secret was {}.", memo::toText(*view.secret, view.rules));
    }
    return "The setter wins.";
}

} // namespace

void playMemo(const MemoOptions& options, const Streams& streams) {
    const memo::Rules rules = rulesFrom(options.rules);
    Random random(options.seed);
    memo::Round round(rules, options.secret ? codeFrom(*options.secret, "the secret", rules)
                                            : memo::randomCode(rules, random));

    while (round.outcome() == Outcome::Playing) {
        const auto line = readItem(streams.in, lineEnds);
        if (!line) {
            throw Fault("the input ended before the game did");
        }
        if (const auto guess = memo::parseCode(*line, rules)) {
            streams.out << memo::toText(round.guess(*guess).value(), rules.marking) << '\n' << std::flush;
        } else {
            streams.err << fmt::format("The guess \"{}\" {}. It costs no row.\n", *line,
                                       describe(guess.error(), rules));
        }
    }
    if (options.reveal) {
        round.reveal();
    }
    streams.out << result(round.view()) << '\n';
}

} // namespace guesswork::console
