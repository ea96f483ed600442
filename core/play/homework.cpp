#include "core/play/homework.h"

#include "core/hangman/round.h"
#include "core/memo/round.h"
#include "core/play/command.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"

#include <span>

namespace guesswork::homework {
namespace {

std::optional<Position> replayItem(const Words& set, int item, const Try& tried, int moves) {
    const words::Entry& entry = set.list->entries.at(item);
    auto round = hangman::Round::start(set.rules, set.list->alphabet, entry.word);
    if (!round || !round->replay({tried.letters.substr(0, moves)})) {
        return std::nullopt;
    }
    return Position{round->outcome(), round->view()};
}

std::optional<Position> replayItem(const Secrets& set, int item, const Try& tried, int moves) {
    memo::Round round(set.rules, set.secrets.at(item));
    for (const memo::Code& guess : std::span(tried.codes).first(moves)) {
        if (!round.guess(guess)) {
            return std::nullopt;
        }
    }
    round.reveal();
    return Position{round.outcome(), {}, round.view()};
}

std::optional<Position> replayItem(const Puzzles& set, int item, const Try& tried, int moves) {
    const solver::Puzzle& puzzle = set.puzzles.at(item);
    memo::View view{set.rules, puzzle.rows, Outcome::Playing, {}};
    view.rules.rows = static_cast<int>(puzzle.rows.size()) + answersToAPuzzle;
    for (const memo::Code& answer : std::span(tried.codes).first(moves)) {
        if (view.outcome != Outcome::Playing || memo::faultOf(answer, set.rules)) {
            return std::nullopt;
        }
        view.rows.push_back({answer, memo::score(puzzle.solution, answer, set.rules.marking)});
        if (answer == puzzle.solution || std::ssize(view.rows) == view.rules.rows) {
            view.outcome = answer == puzzle.solution ? Outcome::Won : Outcome::Lost;
            view.secret = puzzle.solution;
        }
    }
    return Position{view.outcome, {}, view};
}

} // namespace

int Homework::size() const {
    return static_cast<int>(std::visit(Overloaded{[](const Words& set) { return set.list->entries.size(); },
                                                  [](const Secrets& set) { return set.secrets.size(); },
                                                  [](const Puzzles& set) { return set.puzzles.size(); }},
                                       items));
}

BoardId Homework::board() const {
    return std::holds_alternative<Puzzles>(items)
               ? BoardId::Puzzles
               : std::visit([](const auto& set) { return boardFor(set.rules); }, items);
}

const memo::Rules& Homework::memoRules() const {
    return std::holds_alternative<Secrets>(items) ? std::get<Secrets>(items).rules
                                                  : std::get<Puzzles>(items).rules;
}

std::string Homework::answer(int item) const {
    return std::visit(
        Overloaded{
            [item](const Words& set) { return text::withoutLetterBreaks(set.list->entries.at(item).word); },
            [item](const Secrets& set) { return memo::toText(set.secrets.at(item), set.rules); },
            [item](const Puzzles& set) { return memo::toText(set.puzzles.at(item).solution, set.rules); }},
        items);
}

std::optional<Position> replay(const Homework& homework, int item, const Try& tried, int moves) {
    return std::visit([&](const auto& set) { return replayItem(set, item, tried, moves); }, homework.items);
}

std::string pupilName(std::string_view typed) {
    return text::tidy(text::toUtf8(text::codePoints(text::tidy(typed)).substr(0, longestName)));
}

std::string nameKey(std::string_view name) {
    return words::asOnTiles(name);
}

Secrets randomSecrets(const memo::Rules& rules, int count, Random& random) {
    Secrets set{rules, {}};
    while (std::ssize(set.secrets) < count) {
        std::vector<memo::Code> codes = memo::allCodes(rules);
        random.keep(codes, count - static_cast<int>(set.secrets.size()));
        set.secrets.insert(set.secrets.end(), codes.begin(), codes.end());
    }
    return set;
}

} // namespace guesswork::homework
