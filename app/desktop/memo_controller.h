#pragma once

#include "app/desktop/controller.h"
#include "core/memo/round.h"
#include "core/random.h"
#include "ui/memo/draft_edit.h"
#include "ui/memo/memo_scene.h"

namespace guesswork::ui {
class MemoPage;
}

namespace guesswork::desktop {

struct MemoState {
    memo::Rules rules;
    memo::Draft draft{0};
    ui::Crossed crossed = {};
    std::optional<memo::Round> round = {}; ///< None while the setter enters the secret.
};

/// Runs the game of one Memo board.
class MemoController : public Controller<MemoState> {
public:
    MemoController(ui::MemoPage& page, const memo::Rules& rules, std::optional<Seed> seed);

private:
    void deal() final;
    void resume() final;
    void edit(const ui::DraftEdit& edit);
    void check();
    /// Plays the draft, as the secret or as a guess, if it is a valid code.
    void submit();
    /// The grid takes a row as soon as it is valid, unless the player would rather confirm it.
    void submitIfAutomatic();
    void show(ui::Snag snag = ui::Snag::None);
    [[nodiscard]] bool isDigits() const { return table()->rules.board == memo::Board::Digits; }
    [[nodiscard]] bool isOver() const {
        return table()->round && table()->round->outcome() != Outcome::Playing;
    }

    ui::MemoPage& page_;
    Random random_;
    bool hideAsTyped_ = false;
    bool confirmRows_ = false;
};

} // namespace guesswork::desktop
