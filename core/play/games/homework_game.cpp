#include "core/play/games/homework_game.h"

namespace guesswork::homework {
namespace {

std::optional<ItemGame> gameOf(const Words& set, int item, const Try& tried, int moves, Clue clue) {
    const words::Entry& entry = set.list->entries.at(item);
    auto round = clue == Clue::LeftOut ? hangman::Round::start(set.rules, set.list->alphabet, entry.word)
                                       : hangman::Round::start(set.rules, set.list->alphabet, entry.word,
                                                               entry.clue, set.list->images.of(entry));
    if (!round || !round->replay({tried.letters.substr(0, moves), true})) {
        return std::nullopt;
    }
    HangmanGame game(set.rules, {words::Deck(set.list)});
    game.clueIsGiven = true; // The clue is part of the task, and no help.
    game.round = std::move(*round);
    return game;
}

std::optional<ItemGame> gameOf(const Secrets& set, int item, const Try& tried, int moves, Clue /*clue*/) {
    MemoGame game(set.rules);
    game.round.emplace(set.rules, set.secrets.at(item));
    for (const memo::Code& guess : std::span(tried.codes).first(moves)) {
        if (!game.round->guess(guess)) {
            return std::nullopt;
        }
    }
    return game;
}

std::optional<ItemGame> gameOf(const Puzzles& set, int item, const Try& tried, int moves, Clue /*clue*/) {
    PuzzleGame game(EndlessPuzzle(), set.rules, set.puzzles.at(item));
    game.mostAnswers = answersToAPuzzle;
    for (const memo::Code& answer : std::span(tried.codes).first(moves)) {
        if (!game.answer(answer)) {
            return std::nullopt;
        }
    }
    game.resume();
    return game;
}

} // namespace

std::optional<ItemGame> gameAfter(const Homework& homework, int item, const Try& tried, int moves,
                                  Clue clue) {
    return std::visit([&](const auto& set) { return gameOf(set, item, tried, moves, clue); }, homework.items);
}

} // namespace guesswork::homework
