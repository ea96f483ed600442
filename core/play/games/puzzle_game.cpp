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

AnyRules PuzzleGame::rulesInForce() const {
    return hasSecret() ? open->rules : memo::Rules();
}

Outcome PuzzleGame::outcome() const {
    if (!hasSecret() || (!open->isSolved && !open->isGivenUp)) {
        return Outcome::Playing;
    }
    return open->isSolved ? Outcome::Won : Outcome::Lost;
}

int PuzzleGame::pointsForLastGuess() const {
    return open->isSolved ? finishingPoints : 0;
}

bool PuzzleGame::showsHelp(const Preferences& /*preferences*/) const {
    return hasSecret() && open->notebook.hint.step != HintStep::None && !isExample(open->choice);
}

int PuzzleGame::stars() const {
    return starsFor(outcome() == Outcome::Won, attempt.hinted, open && open->wrongAnswers == 0);
}

/// On the overview there is no game to replace, and the puzzle behind it keeps its notes.
bool PuzzleGame::accepts(const command::Setup& setup) const {
    return Game::accepts(setup) && (hasSecret() || !std::holds_alternative<command::NewGame>(setup));
}

void PuzzleGame::resume() {
    inputError_ = InputError::None;
    contradictedRow_.reset();
    if (open) {
        const bool teaches = isExample(open->choice) && !open->isSolved && !open->isGivenUp;
        open->notebook.hint = {teaches ? HintStep::Question : HintStep::None};
    }
}

void PuzzleGame::deal(const command::Setup& setup, const GameContext& context) {
    attempt.isPractice = true;
    if (const auto* wanted = std::get_if<command::OpenPuzzle>(&setup)) {
        start(wanted->choice, context.random);
    } else if (std::holds_alternative<command::NewGame>(setup)) {
        const int* number = std::get_if<int>(&open->choice);
        showsOverview = number != nullptr && *number + 1 == proof::courseLength;
        if (!showsOverview) {
            start(number != nullptr ? PuzzleChoice(*number + 1) : PuzzleChoice(open->choice), context.random);
            return;
        }
        open.reset();
    } else {
        open.reset();
        showsOverview = true;
    }
}

void PuzzleGame::start(const PuzzleChoice& choice, Random& random) {
    proof::CoursePuzzle next;
    if (const auto* kind = std::get_if<EndlessPuzzle>(&choice)) {
        next = {rulesFor(*kind),
                solver::makePuzzles(rulesFor(*kind), kind->level, 1, random).value().front()};
    } else {
        next = proof::coursePuzzle(std::get<int>(choice));
    }
    open.emplace(choice, next.rules, next.puzzle);
    showsOverview = false;
    resume();
}

void PuzzleGame::play(const command::Move& move, const GameContext& /*context*/) {
    using namespace command;
    if (const auto* show = std::get_if<ShowOverview>(&move)) {
        showsOverview = show->shown || !open;
        resume();
    }
    if (!awaitsGuess()) {
        return;
    }
    inputError_ = InputError::None;
    const memo::Draft before = open->draft;
    open->notebook.play(move, open->rules);
    std::visit(Overloaded{
                   [&](const memo::DraftEdit& change) {
                       inputError_ = open->draft.apply(change) ? InputError::None : InputError::RowFull;
                   },
                   [&](const UseGuess& suggested) { open->draft = memo::Draft(suggested.guess); },
                   [&](const UnknownKey&) { inputError_ = InputError::UnknownSymbol; },
                   [&](const Check&) { check(); },
                   [&](const GiveUp&) { open->isGivenUp = true; },
                   [](const auto&) {},
               },
               move);
    if (open->draft.holes() != before.holes() || isOver()) {
        contradictedRow_.reset();
    }
    if (isOver()) {
        resume();
    }
}

void PuzzleGame::check() {
    const auto answer = open->draft.code();
    if (!answer) {
        inputError_ = InputError::RowIncomplete;
    } else if (!memo::faultOf(*answer, open->rules) && !contradictedRow_) {
        contradictedRow_ = solver::contradictedRow(open->rules, open->puzzle.rows, *answer);
        open->isSolved = !contradictedRow_;
        open->wrongAnswers += open->isSolved ? 0 : 1;
    }
}

BoardView PuzzleGame::view(Frame frame, const Preferences& /*preferences*/,
                           const SolverAnswer* answer) const {
    PuzzleBoardView shown{frame};
    if (!hasSecret()) {
        return shown;
    }
    memo::View round{open->rules, open->puzzle.rows, outcome(),
                     isOver() ? std::optional(open->puzzle.solution) : std::nullopt};
    round.rules.rows = static_cast<int>(round.rows.size()) + 1; // The last is for the answer.
    if (open->isSolved) {
        round.rows.push_back({*round.secret, memo::score(*round.secret, *round.secret, round.rules.marking)});
    }
    const auto* reasoning = std::get_if<proof::Reasoning>(answer);
    shown.puzzle = {.frame = std::move(frame),
                    .round = round,
                    .draft = open->draft,
                    .notes = proof::Notes(open->rules, open->notebook.facts),
                    .confirmRows = true,
                    .inputError = inputError_,
                    .contradictedRow = contradictedRow_,
                    .coaching = {.hint = open->notebook.hint},
                    .reasoning = reasoning != nullptr ? std::optional(*reasoning) : std::nullopt,
                    .puzzle = PuzzleInPlay{open->choice, open->wrongAnswers}};
    shown.puzzle->frame.ending.stars = stars();
    return shown;
}

std::optional<SolverQuery> PuzzleGame::query(const Preferences& /*preferences*/,
                                             solver::WordPools& pools) const {
    if (isOver()) {
        return proof::Query{.rules = open->rules, .rows = open->puzzle.rows, .wantsProof = true};
    }
    return hasSecret() && open->notebook.hint.step != HintStep::None ? std::optional(hintQuery(pools))
                                                                     : std::nullopt;
}

SolverQuery PuzzleGame::hintQuery(solver::WordPools& /*pools*/) const {
    return proof::Query{open->rules, open->puzzle.rows, proof::Notes(open->rules, open->notebook.facts)};
}

TeacherView PuzzleGame::teacherView(const GameContext& /*context*/) const {
    return hasSecret() ? TeacherView{.secret = MemoChallenge{open->rules, open->puzzle.solution},
                                     .canReveal = !isOver()}
                       : TeacherView();
}

} // namespace guesswork
