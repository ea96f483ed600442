#include "core/play/games/puzzle_game.h"

#include "core/play/stars.h"
#include "core/play/teams.h"
#include "core/proof/course.h"
#include "core/solver/clash.h"

namespace guesswork {
namespace {

/// The harder colour puzzles have harder marks too.
memo::Rules rulesFor(const EndlessPuzzle& kind) {
    constexpr std::array<std::string_view, 3> colours{"memo", "memo-counts", "mastermind"};
    memo::Rules rules = *memo::rulesNamed(
        kind.board == memo::Board::Digits ? "digits" : colours.at(static_cast<int>(kind.level)));
    rules.rows = memo::rowsRange.most;
    return rules;
}

} // namespace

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
    return notebook.hint.step != HintStep::None && !isExample(choice);
}

int PuzzleGame::stars() const {
    return starsFor(outcome() == Outcome::Won, attempt.hinted, wrongAnswers == 0);
}

void PuzzleGame::resume() {
    inputError_ = InputError::None;
    contradictedRow_.reset();
    hintIsUnasked_ = isExample(choice) && !isOver();
    notebook.hint = {hintIsUnasked_ ? HintStep::Question : HintStep::None};
}

PuzzleGame PuzzleGame::chosen(const PuzzleChoice& which, Random& random) {
    if (const auto* kind = std::get_if<EndlessPuzzle>(&which)) {
        return {which, rulesFor(*kind),
                solver::makePuzzles(rulesFor(*kind), kind->level, 1, random).value().front()};
    }
    const proof::CoursePuzzle ofCourse = proof::coursePuzzle(std::get<int>(which));
    return {which, ofCourse.rules, ofCourse.puzzle};
}

void PuzzleGame::play(const command::Move& move, const GameContext& /*context*/) {
    using namespace command;
    if (!awaitsGuess()) {
        return;
    }
    inputError_ = InputError::None;
    const memo::Draft before = draft;
    notebook.play(move, rules);
    hintIsUnasked_ = hintIsUnasked_ && !isAnyOf<ShowHint>(move);
    std::visit(Overloaded{
                   [&](const memo::DraftEdit& change) {
                       inputError_ = draft.apply(change) ? InputError::None : InputError::RowFull;
                   },
                   [&](const UseGuess& suggested) { draft = memo::Draft(suggested.guess); },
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
    MemoBoardView shown{.frame = std::move(frame),
                        .round = round,
                        .draft = draft,
                        .notes = proof::Notes(rules, notebook.facts),
                        .confirmRows = true,
                        .inputError = inputError_,
                        .contradictedRow = contradictedRow_,
                        .coaching = {.hint = notebook.hint, .guides = hintIsUnasked_},
                        .reasoning = reasoning != nullptr ? std::optional(*reasoning) : std::nullopt,
                        .puzzle = PuzzleInPlay{choice, wrongAnswers}};
    shown.frame.ending.stars = stars();
    return shown;
}

std::optional<SolverQuery> PuzzleGame::query(const Preferences& /*preferences*/,
                                             solver::WordPools& pools) const {
    if (isOver()) {
        return proof::Query{.rules = rules, .rows = puzzle.rows, .wantsProof = true};
    }
    return notebook.hint.step != HintStep::None ? std::optional(hintQuery(pools)) : std::nullopt;
}

SolverQuery PuzzleGame::hintQuery(solver::WordPools& /*pools*/) const {
    return proof::Query{rules, puzzle.rows, proof::Notes(rules, notebook.facts)};
}

} // namespace guesswork
