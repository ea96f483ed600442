#pragma once

#include "ui/board/game_page.h"

namespace guesswork::ui {

class MemoBoard;

/// One puzzle on a Memo board.
class PuzzlePage : public GamePage {
    Q_OBJECT
public:
    explicit PuzzlePage(QWidget* parent);

    void showView(PageView view) override;
    [[nodiscard]] const Frame& frame() const override { return view_.frame; }
    void showHelp() override;

protected:
    void pressKey(const QKeyEvent& event) override;
    Message refreshBoard() override;
    void arrangeBoard(const QRectF& area) override;
    QStringList takeNews(const QString& step, bool afresh) override;

private:
    [[nodiscard]] QString goingOn() const;
    [[nodiscard]] Message nextStep() const;

    MemoBoardView view_;
    MemoBoard* board_;
};

} // namespace guesswork::ui
