// Memo's set-ups and moves. memo_game_views.cpp has what can be asked of the game.
#include "core/play/memo_game.h"

#include "core/solver/clash.h"

namespace guesswork {

using namespace command;

void MemoGame::clearRound() {
    round.reset();
    marked.reset();
    crossed.reset();
}

void MemoGame::resume() {
    inputError_ = InputError::None;
    hint_ = HintStep::None;
    reviewRow_.reset();
    // Whoever is at the screen now may not be the one who began to enter the secret.
    hideAsTyped = hideAsTyped || masksPegs() || (isSetting() && !draft.isEmpty());
}

void MemoGame::deal(const Setup& setup, const GameContext& context) {
    if (const auto* choice = std::get_if<ChooseRules>(&setup)) {
        rules = std::get<memo::Rules>(choice->rules);
    } else if (const auto* start = std::get_if<StartAfresh>(&setup)) {
        rules = std::get<memo::Rules>(start->rules);
    }
    if (const auto* code = std::get_if<PlayCode>(&setup)) {
        const auto& given = std::get<MemoChallenge>(code->challenge);
        rules = given.rules;
        round.emplace(rules, given.secret);
    } else if (roles().setter == Setter::Computer) {
        round.emplace(rules, memo::randomCode(rules, context.random));
    } else if (roles().setter == Setter::PersonInHead) {
        marked.emplace(rules);
    }
    draft = memo::Draft(rules.pegs);
    hideAsTyped =
        hideAsTyped && isDigits(); // The grid keeps the choice; pegs are masked anew for each setter.
    resume();
}

void MemoGame::play(const Move& move, const GameContext& context) {
    inputError_ = InputError::None;
    if (const auto* review = std::get_if<Review>(&move)) {
        const bool exists = isOver() && review->row >= 0 && review->row < guessCount();
        reviewRow_ = exists ? review->row : std::nullopt;
    } else if (!isOver() && !isComputersTurn()) {
        enter(move, context.preferences);
    }
    if (round) {
        playRound(move);
    } else if (marked && !isOver()) {
        playMarked(move);
    }
}

/// The moves of a person who is entering a row, whether a guess or the secret.
void MemoGame::enter(const Move& move, const Preferences& preferences) {
    if (std::holds_alternative<Check>(move)) {
        // Enter from habit, after the grid has taken a row by itself, deserves no complaint.
        if (!draft.code() && !(isDigits() && draft.isEmpty())) {
            inputError_ = InputError::RowIncomplete;
        }
        submit();
        return;
    }
    std::visit(Overloaded{
                   [&](const memo::DraftEdit& change) { edit(change); },
                   [&](const UseGuess& suggested) { draft = memo::Draft(suggested.guess); },
                   [&](const UnknownKey&) { inputError_ = InputError::UnknownSymbol; },
                   [&](const ToggleHiding&) { hideAsTyped = !hideAsTyped; },
                   [&](const ShowHint& hint) { hint_ = round ? hint.step : HintStep::None; },
                   [](const auto&) {},
               },
               move);
    // The grid takes a row as soon as it is valid, unless the player would rather confirm it or be warned.
    if (isDigits() && (isSetting() || (!preferences.confirmRows && !contradictedRow(preferences)))) {
        submit();
    }
}

void MemoGame::edit(const memo::DraftEdit& change) {
    switch (change.kind) {
        using enum memo::DraftEdit::Kind;
    case Add: inputError_ = draft.add(change.symbol) ? InputError::None : InputError::RowFull; break;
    case Put: draft.put(change.place, change.symbol); break;
    case Remove: draft.remove(change.place); break;
    case Backspace: draft.backspace(); break;
    case Swap: draft.swap(change.place, change.other); break;
    case MoveCursor: draft.moveCursor(change.step); break;
    case MovePeg: draft.movePeg(change.step); break;
    case CopyLastRow:
        // Not in the grid, where the copy would be scored before it could be changed.
        if (!isDigits() && guessCount() > 0) {
            draft = memo::Draft(roundView().rows.back().guess);
        }
        break;
    }
}

void MemoGame::submit() {
    if (const auto code = validDraft()) {
        if (round) {
            round->guess(*code);
        } else {
            round.emplace(rules, *code);
        }
        draft = memo::Draft(rules.pegs);
        hint_ = HintStep::None;
    }
}

/// The moves that need a secret which the program knows.
void MemoGame::playRound(const Move& move) {
    std::visit(Overloaded{
                   [&](const Check& check) {
                       if (isComputersTurn() && check.computersGuess) {
                           round->guess(*check.computersGuess);
                       }
                   },
                   [&](const CrossOut& note) { crossed.flip(note.symbol); },
                   [&](const RevealSecret&) { round->reveal(); },
                   [&](const GiveUp&) {
                       round->giveUp();
                       hint_ = HintStep::None;
                   },
                   [&](const TakeBack&) {
                       round->takeBack();
                       draft = memo::Draft(rules.pegs);
                       resume();
                   },
                   [](const auto&) {},
               },
               move);
}

/// The moves of a person who marks the computer's guesses.
void MemoGame::playMarked(const Move& move) {
    if (const auto* entry = std::get_if<AddMark>(&move)) {
        entry->mark ? marked->addMark(*entry->mark) : marked->takeBackMark();
    } else if (const auto* reopen = std::get_if<ReopenRow>(&move); reopen && reopen->row < guessCount()) {
        marked->reopen(reopen->row);
    } else if (const auto* check = std::get_if<Check>(&move)) {
        if (marked->reopenedRow()) {
            marked->confirmCorrection();
        } else if (check->computersGuess) {
            marked->confirm(*check->computersGuess);
        }
        checkMarks();
    }
}

void MemoGame::checkMarks() {
    // The search takes milliseconds under the largest rules, so it runs only if the game would now end.
    marksAgree_ = marked->view(true).outcome == Outcome::Playing ||
                  solver::smallestClash(rules, marked->rows()).empty();
}

} // namespace guesswork
