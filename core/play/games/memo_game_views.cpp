#include "core/play/games/memo_game.h"
#include "core/play/stars.h"
#include "core/play/teams.h"
#include "core/solver/clash.h"

namespace guesswork {

bool MemoGame::canTakeBack() const {
    return round && (round->hasMoves() || round->isRevealed());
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
    return preferences.showsWorking || notebook.hint.step != HintStep::None || contradictedRow(preferences);
}

int MemoGame::stars() const {
    const bool won = outcome() == Outcome::Won;
    return starsFor(won, attempt.hinted, won && proof::isFaultless(rules, roundView().rows));
}

bool MemoGame::canTryAgain() const {
    return mode == Mode::Solo && isOver();
}

BoardView MemoGame::view(Frame frame, const Preferences& preferences, const SolverAnswer* answer) const {
    const auto* reasoning = std::get_if<proof::Reasoning>(answer);
    MemoBoardView shown{
        .frame = std::move(frame),
        .round = roundView(),
        .setting = isSetting(),
        .draft = draft,
        .hideAsTyped = hideAsTyped,
        .confirmRows = preferences.confirmRows,
        .inputError = inputError_,
        .warns = preferences.warns,
        .contradictedRow = contradictedRow(preferences),
        .coaching = {preferences.showsWorking, notebook.hint,
                     isFirstGame && guessCount() < 2 && awaitsGuess() && !isComputersTurn(),
                     codesShownAt_ == guessCount()},
        .reasoning = reasoning != nullptr ? std::optional(*reasoning) : std::nullopt,
    };
    notebook.addTo(shown);
    if (shown.reasoning && shown.frame.policy.asksBeforeCodes && !shown.coaching.showsCodes) {
        shown.reasoning->working.survivors.clear();
    }
    if (const auto* review = std::get_if<proof::Review>(answer)) {
        shown.review = *review;
        shown.frame.ending.stars = starsFor(outcome() == Outcome::Won, attempt.hinted, !review->firstFault());
    }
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
    // A review may name the only code that fits, so a lost digit grid has none until its secret is revealed.
    if (isOver() && !roles().computerGuesses() && guessCount() > 0 && roundView().secret) {
        return proof::ReviewQuery{rules, roundView().rows, *roundView().secret};
    }
    const HintStep hint = notebook.hint.step;
    proof::Query asked{rules, roundView().rows};
    if (notebook.needsReasoning()) {
        notebook.addTo(asked);
    }
    asked.wantsAdvice = hint == HintStep::Guess || isComputersTurn();
    asked.wantsGroups = roles().computerGuesses() && awaitsGuess();
    asked.opponent = opponent();
    const bool wanted = asked.wantsAdvice || asked.notes || preferences.showsWorking;
    return wanted ? std::optional<SolverQuery>(asked) : std::nullopt;
}

SolverQuery MemoGame::hintQuery(solver::WordPools& /*pools*/) const {
    return proof::Query{rules, roundView().rows, notebook.notes(rules), true};
}

std::optional<Challenge> MemoGame::challenge() const {
    return round ? std::optional<Challenge>(MemoChallenge{rules, round->disclose()}) : std::nullopt;
}

TeacherView MemoGame::teacherView(const GameContext& /*context*/) const {
    if (!round) {
        return {marked ? TeacherView::NoSecret::OnlyPlayerKnows : TeacherView::NoSecret::NotEntered};
    }
    return {.secret = *challenge(), .canReveal = !roundView().secret};
}

} // namespace guesswork
