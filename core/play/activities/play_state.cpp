#include "core/play/activities/play_state.h"

#include "core/play/activities/dispatcher.h"

namespace guesswork {

Environment::Environment(std::optional<Seed> seed, solver::DictionaryFinder findDictionary)
    : pools(std::move(findDictionary)) {
    for (const BoardInfo& info : allBoards) {
        random.emplace(info.id, Random(seed));
    }
}

Effects PlayState::apply(const Command& command, Environment& environment) {
    today = environment.today();
    return Dispatcher(*this, environment).run(command);
}

BoardView PlayState::view(BoardId id, const SolverAnswer* answer) const {
    BoardView shown = boards.at(id).view(answer);
    if (auto* puzzles = std::get_if<PuzzleBoardView>(&shown)) {
        puzzles->progress = progress;
        puzzles->today = today;
    }
    if (match && match->board() == id) {
        Frame& frame = std::visit([](auto& each) -> Frame& { return each.frame; }, shown);
        frame.match = match;
        frame.score = {match->points(), match->setterOf(match->round)};
        frame.headToHead = match->showsWinner ? progress.headToHead(match->plan.seats) : HeadToHead();
    }
    return shown;
}

std::optional<TeamsView> PlayState::teamsView() const {
    if (!teams || !game().roles().teamsCanPlay() || matchIsInView()) {
        return std::nullopt;
    }
    // A slippery word is not yet any one word.
    const bool canGuessWord =
        inView == BoardId::Hangman && game().awaitsGuess() && game().mode != Mode::Slippery;
    return TeamsView{teams->teams, inView,   game().awaitsGuess(), teams->secondsLeft, teams->timerIsPaused,
                     canGuessWord, className};
}

std::vector<words::ListId> PlayState::openLists() const {
    const auto& abandoned = boards.at(BoardId::Hangman).abandoned;
    std::vector<words::ListId> ids;
    for (const HangmanGame* each : {&hangman(), abandoned ? &std::get<HangmanGame>(*abandoned) : nullptr}) {
        if (each != nullptr && each->words.list) {
            ids.push_back(each->words.list->id);
        }
    }
    return ids;
}

bool PlayState::hasGameInProgress() const {
    return (match && !match->isDecided()) ||
           std::ranges::any_of(boards, [](const auto& each) { return each.second.game().isInProgress(); });
}

} // namespace guesswork
