#include "core/play/games/puzzle_game.h"

#include "core/play/stars.h"
#include "core/play/teams.h"
#include "core/proof/endless.h"
#include "core/solver/clash.h"

namespace guesswork {

bool PuzzleGame::isInProgress() const {
    return !isOver() && (attempt.hinted || wrongAnswers > 0 || !notebook.facts.empty() || !draft.isEmpty());
}

Outcome PuzzleGame::outcome() const {
    if (!isSolved && !isLost) {
        return Outcome::Playing;
    }
    return isSolved ? Outcome::Won : Outcome::Lost;
}

int PuzzleGame::pointsForLastGuess() const {
    return isSolved ? finishingPoints : 0;
}

bool PuzzleGame::showsHelp(const Preferences& /*preferences*/) const {
    return notebook.hint.step != HintStep::None;
}

int PuzzleGame::stars() const {
    return starsFor(outcome() == Outcome::Won, attempt.hinted, wrongAnswers == 0);
}

void PuzzleGame::resume() {
    inputError_ = InputError::None;
    contradictedRow_.reset();
    notebook.resume();
}

int PuzzleGame::changeOfLevel() const {
    if (attempt.hinted || wrongAnswers > 1) {
        return -1;
    }
    return wrongAnswers == 0 ? 1 : 0;
}

PuzzleGame PuzzleGame::chosen(const PuzzleChoice& which, int endlessLevel, Random& random) {
    const int* number = std::get_if<int>(&which);
    const proof::CoursePuzzle dealt =
        number != nullptr ? proof::coursePuzzle(*number) : proof::endlessPuzzle(endlessLevel, random);
    PuzzleGame game(which, dealt.rules, dealt.puzzle);
    game.level = number != nullptr ? std::nullopt : std::optional(endlessLevel);
    game.notebook.given = dealt.given;
    return game;
}

void PuzzleGame::play(const command::Move& move, const GameContext& /*context*/) {
    using namespace command;
    if (!awaitsGuess()) {
        return;
    }
    inputError_ = InputError::None;
    const memo::Draft before = draft;
    notebook.play(move, rules);
    std::visit(Overloaded{
                   [&](const memo::DraftEdit& change) {
                       inputError_ = draft.apply(change) ? InputError::None : InputError::RowFull;
                   },
                   [&](const UseGuess& suggested) {
                       draft = memo::Draft(suggested.guess);
                       notebook.hint = {HintStep::None};
                   },
                   [&](const UnknownKey&) { inputError_ = InputError::UnknownSymbol; },
                   [&](const Check&) { check(); },
                   [](const auto&) {},
               },
               move);
    if (draft.holes() != before.holes() || isOver()) {
        contradictedRow_.reset();
    }
    if (isOver()) {
        resume();
    }
}

void PuzzleGame::check() {
    const auto code = draft.code();
    if (!code) {
        inputError_ = InputError::RowIncomplete;
    } else if (!contradictedRow_) {
        answer(*code);
        notebook.hint = {HintStep::None};
    }
}

bool PuzzleGame::answer(const memo::Code& code) {
    if (isOver() || memo::faultOf(code, rules)) {
        return false;
    }
    contradictedRow_ = solver::contradictedRow(rules, puzzle.rows, code);
    isSolved = !contradictedRow_;
    wrongAnswers += isSolved ? 0 : 1;
    isLost = wrongAnswers == mostAnswers;
    return true;
}

BoardView PuzzleGame::view(Frame frame, const Preferences& /*preferences*/,
                           const SolverAnswer* solved) const {
    memo::View round{rules, puzzle.rows, outcome(), isOver() ? std::optional(puzzle.solution) : std::nullopt};
    round.rules.rows = static_cast<int>(round.rows.size()) + 1; // The last is for the answer.
    if (isSolved) {
        round.rows.push_back({*round.secret, memo::score(*round.secret, *round.secret, round.rules.marking)});
    }
    const auto* reasoning = std::get_if<proof::Reasoning>(solved);
    MemoBoardView shown;
    shown.frame = std::move(frame);
    shown.round = round;
    shown.draft = draft;
    shown.confirmRows = true;
    shown.inputError = inputError_;
    shown.contradictedRow = contradictedRow_;
    shown.puzzle = PuzzleInPlay{choice, wrongAnswers, level};
    if (reasoning != nullptr) {
        shown.reasoning = *reasoning;
    }
    notebook.addTo(shown);
    shown.frame.ending.stars = stars();
    return shown;
}

std::optional<SolverQuery> PuzzleGame::query(const Preferences& /*preferences*/,
                                             solver::WordPools& pools) const {
    if (isOver()) {
        return proof::Query{.rules = rules, .rows = puzzle.rows, .wantsProof = true, .given = notebook.given};
    }
    return notebook.needsReasoning() ? std::optional(hintQuery(pools)) : std::nullopt;
}

SolverQuery PuzzleGame::hintQuery(solver::WordPools& /*pools*/) const {
    proof::Query asked{rules, puzzle.rows};
    notebook.addTo(asked);
    return asked;
}

} // namespace guesswork
