#pragma once

#include "app/desktop/game_controller.h"
#include "core/play/attempt.h"
#include "core/play/board.h"
#include "core/random.h"
#include "ui/shell/game_page.h"

namespace guesswork::desktop {

/// Answers the wishes that all pages share. A game's own controller adds its moves.
template <typename State>
class Controller : public GameController {
public:
    [[nodiscard]] bool isInProgress() const { return table_.isInProgress(); }

    [[nodiscard]] Mode mode() const final { return table_.mode(); }
    [[nodiscard]] bool awaitsGuess() const final {
        return table_->round && table_->outcome() == Outcome::Playing;
    }

    void chooseMode(Mode mode) final {
        table_.clearForMode(mode);
        deal();
    }

    void startNext() final {
        table_.clear();
        moveOn();
        deal();
    }

protected:
    Controller(ui::GamePage& page, Table<State> table) : table_(std::move(table)) {
        connect(&page, &ui::GamePage::newGameWanted, this, &Controller::startNext);
        connect(&page, &ui::GamePage::newMatchWanted, this, [this] {
            table_.clearForNewMatch();
            deal();
        });
        connect(&page, &ui::GamePage::modeWanted, this, &Controller::chooseMode);
        connect(&page, &ui::GamePage::undoWanted, this, [this] {
            if (table_.undo()) {
                resume();
            }
        });
    }

    /// Starts a game on the cleared table, and shows it.
    virtual void deal() = 0;
    /// The player has asked for another secret, not just for other rules or players.
    virtual void moveOn() {}
    /// Shows a game that has been brought back.
    virtual void resume() = 0;

    /// Follows each scene. `helping` is whether it shows a hint or the working; `result` lacks only the
    /// attempt.
    void publish(bool helping, std::optional<GameResult> result) {
        Attempt& attempt = table_->attempt;
        if (attempt.id == 0) { // Not from the game's own chance, which a seed repeats.
            attempt.id = Random(std::nullopt).anySeed();
        }
        const bool over = table_->outcome() != Outcome::Playing;
        attempt.hinted = attempt.hinted || (helping && !over);
        if (!std::exchange(attempt.counted, over) && over && result && mode() == Mode::Solo) {
            result->game = attempt.id;
            result->hinted = attempt.hinted;
            Q_EMIT finished(*result);
        }
        Q_EMIT changed();
    }

    Table<State>& table() { return table_; }
    [[nodiscard]] const Table<State>& table() const { return table_; }

private:
    Table<State> table_;
};

} // namespace guesswork::desktop
