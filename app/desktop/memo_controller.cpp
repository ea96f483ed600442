#include "app/desktop/memo_controller.h"

#include "core/play/teams.h"
#include "core/solver/clash.h"
#include "ui/memo/coach/coach_text.h"
#include "ui/memo/memo_page.h"
#include "ui/memo/memo_text.h"
#include "ui/widgets/strings.h"

namespace guesswork::desktop {

using ui::HintStep;
using ui::InputError;
using ui::MemoPage;

namespace {

MemoState firstState(BoardId game, const Options& options) {
    return {game == BoardId::Digits ? options.digitRules : options.colourRules};
}

} // namespace

MemoController::MemoController(MemoPage& page, BoardId game, const Options& options,
                               const saving::MemoBoard* saved)
    : Controller(page, saved != nullptr ? saved->table : Table(firstState(game, options))), page_(page),
      random_(options.seed), thinker_(solver::reason, [this] { show(); }),
      teachersThinker_(solver::reason, [this] { Q_EMIT changed(); }) {
    connect(&page, &MemoPage::edited, this, &MemoController::edit);
    connect(&page, &MemoPage::checkWanted, this, &MemoController::check);
    connect(&page, &MemoPage::unknownKeyTyped, this, [this] { show(InputError::UnknownSymbol); });
    connect(&page, &MemoPage::revealWanted, this, [this] {
        table()->round->reveal();
        show();
    });
    connect(&page, &MemoPage::crossingToggled, this, [this](memo::Symbol symbol) {
        if (table()->round) {
            table()->crossed.flip(symbol);
            show();
        }
    });
    connect(&page, &MemoPage::rulesWanted, this, [this](const memo::Rules& chosen) {
        table().clear();
        table()->rules = chosen;
        deal();
    });
    toggleOn(&MemoPage::hidingToggled, hideAsTyped_);
    toggleOn(&MemoPage::confirmingToggled, confirmRows_);
    toggleOn(&MemoPage::warningToggled, warns_);
    toggleOn(&MemoPage::workingToggled, coaching_.showsWorking);
    connectCoaching();
    connectMarking();
    saved != nullptr ? goOn(game, options, *saved) : deal();
}

void MemoController::goOn(BoardId game, const Options& options, const saving::MemoBoard& saved) {
    coaching_.showsWorking = saved.showsWorking;
    confirmRows_ = saved.confirmRows;
    warns_ = saved.warns;
    const MemoState first = firstState(game, options);
    if (options.seed) {
        table().restart(first, false);
        deal();
    } else if (options.rulesAreChosen && options.game == game && first.rules != rules()) {
        table().clear();
        table()->rules = first.rules;
        deal();
    } else {
        // Whoever starts the program may not be the one who began to enter the secret.
        hideAsTyped_ = masksPegs() || (table()->isSetting() && !table()->draft.isEmpty());
        resume();
    }
}

bool MemoController::masksPegs() const {
    return !isDigits() && (table().isTwoPlayers() || mode() == Mode::ForClass);
}

void MemoController::toggleOn(void (MemoPage::*signal)(), bool& option) {
    connect(&page_, signal, this, [this, &option] {
        option = !option;
        submitIfAutomatic();
        show();
    });
}

void MemoController::connectCoaching() {
    connect(&page_, &MemoPage::hintStepWanted, this, [this](HintStep step) {
        coaching_.hint = step;
        show();
    });
    connect(&page_, &MemoPage::reviewWanted, this, [this](std::optional<int> row) {
        coaching_.reviewRow = row;
        show();
    });
    connect(&page_, &MemoPage::guessTaken, this, [this](const memo::Code& guess) {
        table()->draft = memo::Draft(guess);
        submitIfAutomatic();
        show();
    });
}

void MemoController::connectMarking() {
    connect(&page_, &MemoPage::marked, this, [this](std::optional<memo::Mark> mark) {
        mark ? table()->marked->addMark(*mark) : table()->marked->takeBackMark();
        show();
    });
    connect(&page_, &MemoPage::correctionWanted, this, [this](int row) {
        table()->marked->reopen(row);
        coaching_.reviewRow.reset();
        show();
    });
}

void MemoController::deal() {
    table()->draft = memo::Draft(table()->rules.pegs);
    if (!isDigits()) {
        hideAsTyped_ = masksPegs(); // Pegs start masked for every new setter who has a rival.
    }
    table()->demonstrating = table()->demonstrating && mode() == Mode::ComputerWatched;
    if (mode() == Mode::Solo || table()->demonstrating) {
        table()->round.emplace(table()->rules, memo::randomCode(table()->rules, random_));
    } else if (table().mode() == Mode::ComputerGuesses) {
        table()->marked.emplace(table()->rules);
    }
    resume();
}

void MemoController::resume() {
    coaching_ = {.showsWorking = coaching_.showsWorking};
    Q_EMIT roundChanged();
    submitIfAutomatic();
    show();
}

void MemoController::play(const MemoChallenge& challenge) {
    table().clearForMode(Mode::Solo);
    table()->rules = challenge.rules;
    table()->demonstrating = false;
    table()->draft = memo::Draft(challenge.rules.pegs);
    table()->round.emplace(challenge.rules, challenge.secret);
    resume();
}

void MemoController::demonstrate() {
    table().clearForMode(Mode::ComputerWatched);
    table()->demonstrating = true;
    coaching_.showsWorking = false;
    deal();
}

void MemoController::takeBack() {
    const bool wasGuess = table()->round && table()->round->takeBack();
    table()->draft = memo::Draft(rules().pegs);
    coaching_ = {.showsWorking = coaching_.showsWorking};
    if (wasGuess) {
        Q_EMIT guessTakenBack();
    }
    show();
}

void MemoController::reveal() {
    if (table()->round) {
        table()->round->giveUp();
        coaching_.hint = HintStep::None;
        show();
    }
}

std::optional<Challenge> MemoController::challenge() const {
    return table()->round ? std::optional<Challenge>(MemoChallenge{rules(), table()->round->disclose()})
                          : std::nullopt;
}

ui::TeacherNotes MemoController::notesForTeacher() {
    table()->attempt.hinted = true;
    const auto& round = table()->round;
    const memo::View view = table()->view();
    ui::TeacherNotes notes{.canTakeBack = round && (round->hasMoves() || round->isRevealed()),
                           .canReveal = round && !view.secret};
    if (round) {
        notes.secret = ui::toQString(memo::toText(round->disclose(), rules()));
        notes.detail = isDigits() ? QString() : ui::MemoText::symbolNames(round->disclose(), rules());
    } else {
        notes.detail = table()->marked ? tr("Only the player knows it.") : tr("It has not been entered yet.");
    }
    const auto& thought = teachersThinker_.answerTo(
        awaitsGuess() ? std::optional(solver::Query{rules(), view.rows, true, true}) : std::nullopt);
    if (awaitsGuess()) {
        notes.hint = thought ? ui::CoachText::wholeHint(*thought, rules()) : tr("Thinking…");
    }
    return notes;
}

void MemoController::edit(const ui::DraftEdit& edit) {
    if (table()->outcome() != Outcome::Playing || isComputersTurn()) {
        return;
    }
    memo::Draft& draft = table()->draft;
    InputError inputError = InputError::None;
    switch (edit.kind) {
        using enum ui::DraftEdit::Kind;
    case Add: inputError = draft.add(edit.symbol) ? InputError::None : InputError::RowFull; break;
    case Put: draft.put(edit.place, edit.symbol); break;
    case Remove: draft.remove(edit.place); break;
    case Backspace: draft.backspace(); break;
    case Swap: draft.swap(edit.place, edit.other); break;
    case MoveCursor: draft.moveCursor(edit.step); break;
    case MovePeg: draft.movePeg(edit.step); break;
    case CopyLastRow:
        // Not in the grid, where the copy would be scored before it could be changed.
        if (!isDigits() && table()->hasMoves()) {
            draft = memo::Draft(table()->view().rows.back().guess);
        }
        break;
    }
    submitIfAutomatic();
    show(inputError);
}

void MemoController::check() {
    if (isComputersTurn()) {
        answerComputer();
        show();
        return;
    }
    // Enter from habit, after the grid has taken a row by itself, deserves no complaint.
    const bool incomplete = !table()->draft.code() && !(isDigits() && table()->draft.isEmpty());
    submit();
    show(incomplete ? InputError::RowIncomplete : InputError::None);
}

void MemoController::answerComputer() {
    auto& marked = table()->marked;
    const auto& thought = reasoning();
    if (marked && marked->reopenedRow()) {
        marked->confirmCorrection();
    } else if (thought && thought->best && table()->outcome() == Outcome::Playing) {
        marked ? marked->confirm(thought->best->guess) : void(table()->round->guess(thought->best->guess));
        table().commit();
    }
}

void MemoController::submit() {
    const auto code = table()->draft.code();
    if (!code || memo::faultOf(*code, table()->rules) || table()->outcome() != Outcome::Playing) {
        return;
    }
    const bool isGuess = table()->round.has_value();
    if (isGuess) {
        table()->round->guess(*code);
    } else {
        table()->round.emplace(table()->rules, *code);
    }
    table()->draft = memo::Draft(table()->rules.pegs);
    coaching_.hint = HintStep::None;
    table().commit();
    if (isGuess) {
        Q_EMIT guessed(pointsFor(table()->view()));
    }
}

void MemoController::submitIfAutomatic() {
    if (isDigits() && (table()->isSetting() || (!confirmRows_ && !contradictedRow()))) {
        submit();
    }
}

std::optional<int> MemoController::contradictedRow() const {
    const auto code = table()->draft.code();
    if (!warns_ || !code || memo::faultOf(*code, table()->rules)) {
        return std::nullopt;
    }
    return solver::contradictedRow(table()->rules, table()->view().rows, *code);
}

const std::optional<solver::Reasoning>& MemoController::reasoning() {
    solver::Query query{table()->rules, table()->view().rows, coaching_.hint != HintStep::None,
                        coaching_.hint == HintStep::Guess || isComputersTurn()};
    query.wantsGroups = mode() == Mode::ComputerWatched && awaitsGuess();
    if (const auto row = coaching_.reviewRow) {
        query.played = query.rows.at(*row);
        query.rows.resize(*row);
        query.wantsAdvice = true;
    }
    const bool wanted = query.wantsAdvice || query.wantsDeduction || coaching_.showsWorking;
    return thinker_.answerTo(wanted ? std::optional(query) : std::nullopt);
}

void MemoController::show(InputError inputError) {
    const auto& thought = reasoning();
    const auto& marked = table()->marked;
    // A review is of a game that has ended, so its marks are known to agree.
    table()->marksAgree = coaching_.reviewRow || (thought && thought->clash.empty());

    ui::MemoBoardView board{
        .seating = table().seating(),
        .round = table()->view(),
        .setting = table()->isSetting(),
        .draft = table()->draft,
        .crossed = table()->crossed,
        .hideAsTyped = hideAsTyped_,
        .confirmRows = confirmRows_,
        .inputError = inputError,
        .warns = warns_,
        .contradictedRow = contradictedRow(),
        .coaching = coaching_,
        .reasoning = thought,
    };
    if (marked) {
        board.marking = {marked->enteredMarks(), marked->marksEntered(), marked->reopenedRow()};
    }
    if (marked && marked->reopenedRow()) {
        board.draft = memo::Draft(marked->rows().at(*marked->reopenedRow()).guess);
    } else if (isComputersTurn() && thought && thought->best) {
        board.draft = memo::Draft(thought->best->guess);
    }
    const GameResult result{
        .rules = rules(), .won = board.round.outcome == Outcome::Won, .guesses = board.rowsPlayed()};
    const bool playedOut = result.won || result.guesses == rules().rows;
    page_.showBoard(std::move(board));
    publish(coaching_.isOn(), playedOut ? std::optional(result) : std::nullopt);
}

} // namespace guesswork::desktop
