#pragma once

#include "core/play/board_view.h"
#include "ui/shell/game_page.h"

namespace guesswork::ui {

class CoachPanel;
class MarkKeys;
class RowButtons;
class RowsPanel;
class Tray;
class WorkingPanel;

/// One of the two boards of the Memo tab. Its layout and its keys have a source file each.
class MemoPage : public GamePage {
    Q_OBJECT
public:
    MemoPage(const memo::Rules& rules, QWidget* parent);

    void showView(BoardView view) override;
    [[nodiscard]] const Players& players() const override { return board_.players; }
    void pressKey(const QKeyEvent& event) override;
    void showHelp() override;

protected:
    void makeParts() override;
    Message refreshBoard() override;
    void arrangeBoard(const QRectF& area) override;
    QStringList takeNews(const QString& step, bool afresh) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void connectParts();
    void connectCoach();
    void refreshCoach();
    void placeCard(const QRectF& card);
    void arrangeForRoom(const QRectF& area);
    void pressMarkingKey(const QKeyEvent& event);
    void fillRulesMenu(QMenu& menu);
    void pick(memo::Symbol symbol);
    void edit(const memo::DraftEdit& edit);
    void check();
    void type(const QString& typed);
    void setCrossing(bool crossing);
    [[nodiscard]] Message nextStep() const;
    [[nodiscard]] QString settingStep() const;

    MemoBoardView board_;
    MemoBoardView announced_;
    bool crossing_ = false; ///< The tray crosses symbols out instead of playing them.
    QRectF card_;
    Button* rules_;
    Button* colours_ = nullptr;
    Button* digits_ = nullptr;
    Button* copy_ = nullptr;
    Button* crossOut_ = nullptr;
    Button* hide_ = nullptr;
    RowsPanel* rows_ = nullptr;
    RowButtons* buttons_ = nullptr;
    Tray* tray_ = nullptr;
    Label* result_ = nullptr;
    WorkingPanel* working_ = nullptr;
    MarkKeys* markKeys_ = nullptr;
    CoachPanel* coach_ = nullptr;
};

} // namespace guesswork::ui
