#pragma once

#include "core/play/keepsakes.h"
#include "ui/board/page.h"

#include <set>

namespace guesswork::ui {

class EndlessCard;
class TodayPanel;
class Trail;

/// The Puzzles tab, before a puzzle or a game of the day is chosen.
class OverviewPage : public Page {
    Q_OBJECT
public:
    /// `occasionsSeen` is the trail's, and must outlive it.
    OverviewPage(const std::set<int>& occasionsSeen, QWidget* parent);

    void showView(PageView view) override;
    void takeKey(const QKeyEvent& event) override;
    void showHelp() override;

Q_SIGNALS:
    void keepsakeChosen(const guesswork::Keepsake& keepsake);
    void occasionSeen(int occasion);
    void certificateWanted();

protected:
    QStringList collectNews(const QString& step, bool afresh) override;
    Message refreshContents() override;
    void arrangeContents(const QRectF& area) override;
    [[nodiscard]] QString presentedTitle() const override;
    void fillPresentedMenu(QMenu& menu) override;

private:
    OverviewView view_;
    QString announced_;
    Trail* trail_;
    TodayPanel* today_;
    EndlessCard* endless_;
};

} // namespace guesswork::ui
