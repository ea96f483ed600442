#include "core/play/memo_game.h"
#include "core/play/teams.h"
#include "core/solver/clash.h"

namespace guesswork {

std::vector<Mode> MemoGame::modes() const {
    using enum Mode;
    return {Solo, ForClass, TwoPlayers, ComputerGuesses, ComputerWatched, Demonstration};
}

memo::View MemoGame::roundView() const {
    if (marked) {
        return marked->view(marksAgree_);
    }
    return round ? round->view() : memo::View{rules, {}, Outcome::Playing, {}};
}

int MemoGame::pointsForLastGuess() const {
    return pointsFor(roundView());
}

std::optional<memo::Code> MemoGame::validDraft() const {
    const auto code = draft.code();
    return code && !memo::faultOf(*code, rules) ? code : std::nullopt;
}

std::optional<int> MemoGame::contradictedRow(const Preferences& preferences) const {
    const auto code = validDraft();
    return preferences.warns && code ? solver::contradictedRow(rules, roundView().rows, *code) : std::nullopt;
}

bool MemoGame::showsHelp(const Preferences& preferences) const {
    return preferences.showsWorking || hint_ != HintStep::None || contradictedRow(preferences);
}

BoardView MemoGame::view(Players players, const Preferences& preferences, const SolverAnswer* answer) const {
    const auto* reasoning = std::get_if<solver::Reasoning>(answer);
    MemoBoardView shown{
        .players = std::move(players),
        .round = roundView(),
        .setting = isSetting(),
        .draft = draft,
        .crossed = crossed,
        .hideAsTyped = hideAsTyped,
        .confirmRows = preferences.confirmRows,
        .inputError = inputError_,
        .warns = preferences.warns,
        .contradictedRow = contradictedRow(preferences),
        .coaching = {preferences.showsWorking, hint_, reviewRow_},
        .reasoning = reasoning != nullptr ? std::optional(*reasoning) : std::nullopt,
    };
    if (marked) {
        shown.marking = {marked->enteredMarks(), marked->marksEntered(), marked->reopenedRow()};
    }
    if (marked && marked->reopenedRow()) {
        shown.draft = memo::Draft(marked->rows().at(*marked->reopenedRow()).guess);
    } else if (isComputersTurn() && reasoning != nullptr && reasoning->best) {
        shown.draft = memo::Draft(reasoning->best->guess);
    }
    return shown;
}

std::optional<SolverQuery> MemoGame::query(const Preferences& preferences,
                                           solver::WordPools& /*pools*/) const {
    solver::Query asked{rules, roundView().rows, hint_ != HintStep::None,
                        hint_ == HintStep::Guess || isComputersTurn()};
    asked.wantsGroups = roles().computerGuesses() && awaitsGuess();
    if (reviewRow_) {
        asked.played = asked.rows.at(*reviewRow_);
        asked.rows.resize(*reviewRow_);
        asked.wantsAdvice = true;
    }
    const bool wanted = asked.wantsAdvice || asked.wantsDeduction || preferences.showsWorking;
    return wanted ? std::optional<SolverQuery>(asked) : std::nullopt;
}

SolverQuery MemoGame::hintQuery(solver::WordPools& /*pools*/) const {
    return solver::Query{rules, roundView().rows, true, true};
}

std::optional<Challenge> MemoGame::challenge() const {
    return round ? std::optional<Challenge>(MemoChallenge{rules, round->disclose()}) : std::nullopt;
}

TeacherView MemoGame::teacherView(const GameContext& /*context*/) const {
    if (!round) {
        return {marked ? TeacherView::NoSecret::OnlyPlayerKnows : TeacherView::NoSecret::NotEntered};
    }
    return {.secret = *challenge(),
            .canTakeBack = round->hasMoves() || round->isRevealed(),
            .canReveal = !roundView().secret};
}

} // namespace guesswork
