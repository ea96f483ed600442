#pragma once

#include "app/desktop/background_query.h"
#include "app/desktop/controller.h"
#include "app/desktop/options.h"
#include "core/formats/saves/save_file.h"
#include "core/play/memo_game.h"
#include "ui/memo/draft_edit.h"
#include "ui/memo/memo_scene.h"

namespace guesswork::ui {
class MemoPage;
}

namespace guesswork::desktop {

/// Runs the game of one Memo board.
class MemoController : public Controller<MemoState> {
    Q_OBJECT
public:
    /// Goes on with `saved` unless the options ask for something else.
    MemoController(ui::MemoPage& page, BoardId game, const Options& options, const saving::MemoBoard* saved);

    [[nodiscard]] saving::MemoBoard board() const {
        return {table(), coaching_.showsWorking, confirmRows_, warns_};
    }

    [[nodiscard]] const memo::Rules& rules() const { return table()->rules; }
    void play(const MemoChallenge& challenge);
    /// The computer plays against a secret that it draws and does not look at.
    void demonstrate();

    [[nodiscard]] std::optional<Challenge> challenge() const final;
    ui::TeacherNotes notesForTeacher() final;
    void takeBack() final;
    void reveal() final;

private:
    void goOn(BoardId game, const Options& options, const saving::MemoBoard& saved);
    void connectCoaching();
    void connectMarking();
    void toggleOn(void (ui::MemoPage::*signal)(), bool& option);
    void deal() final;

    void resume() final;
    void edit(const ui::DraftEdit& edit);
    void check();
    void answerComputer();
    /// Plays the draft, as the secret or as a guess, if it is a valid code.
    void submit();
    /// The grid takes a row as soon as it is valid, unless the player would rather confirm it or be warned.
    void submitIfAutomatic();
    void show(ui::InputError inputError = ui::InputError::None);

    const std::optional<solver::Reasoning>& reasoning();
    [[nodiscard]] std::optional<int> contradictedRow() const;
    [[nodiscard]] bool masksPegs() const;
    [[nodiscard]] bool isDigits() const { return table()->rules.board == memo::Board::Digits; }
    [[nodiscard]] bool isComputersTurn() const {
        return computerGuesses(table().mode()) && !table()->isSetting();
    }

    ui::MemoPage& page_;
    Random random_;
    bool hideAsTyped_ = false;
    bool confirmRows_ = false;
    bool warns_ = false;
    ui::Coaching coaching_;
    BackgroundQuery<solver::Query, solver::Reasoning> thinker_;
    BackgroundQuery<solver::Query, solver::Reasoning> teachersThinker_;
};

} // namespace guesswork::desktop
