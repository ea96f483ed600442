// Memo's set-ups and moves. memo_game_views.cpp has what can be asked of the game.
#include "core/play/games/memo_game.h"

#include "core/solver/clash.h"

namespace guesswork {

using namespace command;

bool MemoGame::accepts(const Setup& setup) const {
    const auto* choice = std::get_if<ChooseMode>(&setup);
    return choice == nullptr || choice->mode != Mode::Slippery;
}

void MemoGame::clearRound() {
    isFirstGame = isFirstGame && (roles().computerGuesses() || guessCount() < 2);
    round.reset();
    marked.reset();
    notebook = {};
}

void MemoGame::resume() {
    codesShownAt_.reset();
    inputError_ = InputError::None;
    notebook.resume();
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
    const bool hasAsked = std::exchange(inputError_, InputError::None) == InputError::RowPlayedBefore;
    if (isAnyOf<ShowCodes, Toggle>(move)) {
        codesShownAt_ = isAnyOf<ShowCodes>(move) ? std::optional(guessCount()) : std::nullopt;
    }
    if (!isOver() && !isComputersTurn()) {
        enter(move, context.preferences, hasAsked);
    }
    if (round) {
        playRound(move);
    } else if (marked && !isOver()) {
        playMarked(move);
    }
}

/// The moves of a person who is entering a row, whether a guess or the secret.
void MemoGame::enter(const Move& move, const Preferences& preferences, bool hasAsked) {
    if (std::holds_alternative<Check>(move)) {
        check(hasAsked);
        return;
    }
    if (round) {
        notebook.play(move, rules);
    }
    std::visit(Overloaded{
                   [&](const memo::DraftEdit& change) { edit(change); },
                   [&](const UseGuess& suggested) { draft = memo::Draft(suggested.guess); },
                   [&](const UnknownKey&) { inputError_ = InputError::UnknownSymbol; },
                   [&](const ToggleHiding&) { hideAsTyped = !hideAsTyped; },
                   [](const auto&) {},
               },
               move);
    // The grid takes a row as soon as it is valid, unless the player would rather confirm it or be warned.
    if (isDigits() && (isSetting() || (!preferences.confirmRows && !contradictedRow(preferences)))) {
        submit();
    }
}

void MemoGame::check(bool hasAsked) {
    // Enter from habit, after the grid has taken a row by itself, deserves no complaint.
    if (!draft.code() && !(isDigits() && draft.isEmpty())) {
        inputError_ = InputError::RowIncomplete;
    } else if (!hasAsked && std::ranges::count(roundView().rows, draft.code(), &memo::Row::guess) > 0) {
        inputError_ = InputError::RowPlayedBefore;
    } else {
        submit();
    }
}

void MemoGame::edit(const memo::DraftEdit& change) {
    inputError_ = draft.apply(change) ? InputError::None : InputError::RowFull;
    // Not in the grid, where the copy would be scored before it could be changed.
    if (change.kind == memo::DraftEdit::Kind::CopyLastRow && !isDigits() && guessCount() > 0) {
        draft = memo::Draft(roundView().rows.back().guess);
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
        notebook.hint = {HintStep::None};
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
                   [&](const RevealSecret&) { round->reveal(); },
                   [&](const GiveUp&) {
                       round->giveUp();
                       notebook.hint = {HintStep::None};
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

void MemoGame::tryAgain(int moves, const GameContext& context) {
    std::vector<memo::Row> kept = roundView().rows;
    kept.resize(moves);
    std::vector<memo::Code> others = memo::allCodes(rules);
    std::erase_if(others, [&](const memo::Code& code) {
        return code == round->disclose() || solver::contradictedRow(rules, kept, code);
    });
    round =
        memo::Round(rules, others.empty() ? round->disclose()
                                          : others[context.random.below(static_cast<int>(others.size()))]);
    for (const memo::Row& row : kept) {
        round->guess(row.guess);
    }
    draft = memo::Draft(rules.pegs);
    notebook = {}; // They may rest on rows that are gone.
}

void MemoGame::checkMarks() {
    // The search takes milliseconds under the largest rules, so it runs only if the game would now end.
    marksAgree_ = marked->view(true).outcome == Outcome::Playing ||
                  solver::smallestClash(rules, marked->rows()).empty();
}

} // namespace guesswork
