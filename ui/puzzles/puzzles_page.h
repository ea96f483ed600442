#pragma once

#include "ui/board/game_page.h"

namespace guesswork::ui {

class MemoBoard;
class PuzzleOverview;

/// The Puzzles tab: the overview, or one puzzle on a Memo board.
class PuzzlesPage : public GamePage {
    Q_OBJECT
public:
    explicit PuzzlesPage(QWidget* parent) : GamePage(BoardId::Puzzles, parent) {}

    void showView(BoardView view) override;
    [[nodiscard]] const Frame& frame() const override { return view_.frame; }
    void showHelp() override;

protected:
    void pressKey(const QKeyEvent& event) override;
    void makeParts() override;
    Message refreshBoard() override;
    void arrangeBoard(const QRectF& area) override;
    QStringList takeNews(const QString& step, bool afresh) override;

private:
    [[nodiscard]] Message puzzleStep() const;

    PuzzleBoardView view_;
    Button* back_ = nullptr;
    Label* title_ = nullptr;
    PuzzleOverview* overview_ = nullptr;
    MemoBoard* board_ = nullptr;
};

} // namespace guesswork::ui
