#pragma once

#include "ui/board/page.h"

namespace guesswork::ui {

class PuzzleOverview;

/// The Puzzles tab, before a puzzle or a game of the day is chosen.
class OverviewPage : public Page {
    Q_OBJECT
public:
    explicit OverviewPage(QWidget* parent);

    void showView(PageView view) override;
    void takeKey(const QKeyEvent& event) override;
    void showHelp() override;

protected:
    Message refreshContents() override;
    void arrangeContents(const QRectF& area) override;
    [[nodiscard]] QString presentedTitle() const override;
    void fillPresentedMenu(QMenu& menu) override;

private:
    OverviewView view_;
    PuzzleOverview* overview_;
};

} // namespace guesswork::ui
