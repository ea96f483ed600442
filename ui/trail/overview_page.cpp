#include "ui/trail/overview_page.h"

#include "ui/board/frame_text.h"
#include "ui/puzzles/today_panel.h"
#include "ui/trail/endless_card.h"
#include "ui/trail/trail.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dialog.h"

#include <utility>

namespace guesswork::ui {

OverviewPage::OverviewPage(const std::set<int>& occasionsSeen, QWidget* parent)
    : Page(parent), trail_(new Trail(occasionsSeen, this)), today_(new TodayPanel(this)),
      endless_(new EndlessCard(this)) {
    connect(trail_, &Trail::commanded, this, &Page::commanded);
    connect(trail_, &Trail::changed, this, &Page::refresh);
    connect(trail_, &Trail::keepsakeChosen, this, &OverviewPage::keepsakeChosen);
    connect(trail_, &Trail::occasionSeen, this, &OverviewPage::occasionSeen);
    connect(trail_, &Trail::certificateWanted, this, &OverviewPage::certificateWanted);
    connect(today_, &TodayPanel::commanded, this, &Page::commanded);
    sendOn(endless_, &EndlessCard::puzzleWanted, command::OpenPuzzle{EndlessPuzzle{}});
}

void OverviewPage::showView(PageView view) {
    view_ = std::move(std::get<OverviewView>(view));
    refresh();
}

Message OverviewPage::refreshContents() {
    setAccessibleName(presentedTitle());
    trail_->showProgress(view_.progress);
    today_->showView(view_);
    endless_->showSolved(view_.progress.endlessSolved());
    return trail_->nextStep();
}

void OverviewPage::arrangeContents(const QRectF& area) {
    const qreal unit = em(this);
    QRectF rest = area;
    QRectF side = takeRight(rest, unit * (area.width() > unit * 62 ? 16 : 14), unit * 0.6);
    place(trail_, rest);
    place(endless_, takeBottom(side, unit * EndlessCard::usualHeight, unit * 0.5));
    place(today_, side);
}

QStringList OverviewPage::collectNews(const QString& step, bool afresh) {
    const bool isNews = std::exchange(announced_, trail_->news()) != trail_->news() || afresh;
    return {isNews ? announced_ : QString(), step};
}

QString OverviewPage::presentedTitle() const {
    return FrameText::boardName(BoardId::Puzzles, displayOptionsOf(this).picture);
}

void OverviewPage::fillPresentedMenu(QMenu& menu) {
    for (const BoardInfo& info : allBoards) {
        addChoice(menu, FrameText::boardName(info.id, displayOptionsOf(this).picture),
                  info.id == BoardId::Puzzles,
                  [this, id = info.id] { Q_EMIT commanded(command::ShowBoard{id}); });
    }
}

void OverviewPage::takeKey(const QKeyEvent& event) {
    trail_->takeKey(event);
}

void OverviewPage::showHelp() {
    const QStringList steps{
        tr("Each circle on the trail is a puzzle. Pip waits at your next one, but you may play any."),
        tr("A land teaches one new idea. Click its signpost, and Pip shows you how."),
        tr("The last puzzle of a land opens its chest. What is inside is yours to keep."),
        tr("The small pictures lead to the other lands.")};
    (new HelpDialog(steps, nullptr,
                    tr("Keyboard: Enter plays the next puzzle. The left and right arrows go from land to "
                       "land, and Home goes to Pip."),
                    this))
        ->open();
}

} // namespace guesswork::ui
