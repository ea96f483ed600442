#include "ui/puzzles/overview_page.h"

#include "ui/board/frame_text.h"
#include "ui/puzzles/puzzle_overview.h"
#include "ui/puzzles/puzzle_page.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/widgets/button.h"

#include <QKeyEvent>

namespace guesswork::ui {

OverviewPage::OverviewPage(QWidget* parent) : Page(parent), overview_(new PuzzleOverview(this)) {
    connect(overview_, &PuzzleOverview::commanded, this, &Page::commanded);
}

void OverviewPage::showView(PageView view) {
    view_ = std::move(std::get<OverviewView>(view));
    refresh();
}

Message OverviewPage::refreshContents() {
    setAccessibleName(presentedTitle());
    overview_->showView(view_);
    const auto next = view_.progress.nextPuzzle();
    return {next ? tr("Next: %1. Click its blue circle.").arg(PuzzleText::title(*next))
                 : tr("You have solved the whole course! Try one of the other puzzles.")};
}

void OverviewPage::arrangeContents(const QRectF& area) {
    place(overview_, area);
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
    if (const auto next = view_.progress.nextPuzzle(); next && isEnter(event) && !event.isAutoRepeat()) {
        Q_EMIT commanded(command::OpenPuzzle{*next});
    }
}

void OverviewPage::showHelp() {
    PuzzlePage::showHelpFor({}, this);
}

} // namespace guesswork::ui
