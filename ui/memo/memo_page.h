#pragma once

#include "ui/board/game_page.h"

namespace guesswork::ui {

class MemoBoard;

/// One of the two boards of the Memo tab, with its choices and the line that says what to do.
class MemoPage : public GamePage {
    Q_OBJECT
public:
    MemoPage(const memo::Rules& rules, QWidget* parent);

    void showView(PageView view) override;
    [[nodiscard]] const Frame& frame() const override { return view_.frame; }
    void showHelp() override;

protected:
    [[nodiscard]] bool isSetting() const override { return view_.setting; }
    void pressKey(const QKeyEvent& event) override;
    Message refreshBoard() override;
    void arrangeBoard(const QRectF& area) override;
    QStringList takeNews(const QString& step, bool afresh) override;

private:
    void fillRulesMenu(QMenu& menu);
    [[nodiscard]] Message nextStep() const;
    [[nodiscard]] QString settingStep() const;

    MemoBoardView view_;
    Button* rules_;
    Button* colours_;
    Button* digits_;
    Button* hide_;
    MemoBoard* board_;
};

} // namespace guesswork::ui
