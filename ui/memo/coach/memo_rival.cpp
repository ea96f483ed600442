#include "ui/memo/coach/memo_rival.h"

#include "ui/board/rival.h"
#include "ui/memo/coach/marks_legend.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/sentence.h"

namespace guesswork::ui {

MemoRival::MemoRival(QWidget* parent)
    : Panel(parent), pip_(new Rival("rivalSays", this)), legend_(new MarksLegend(this)) {}

QString MemoRival::guessInWords(const MemoBoardView& board, const memo::Code& guess) {
    const auto& best = board.reasoning->best;
    const bool isSure = best && best->remaining == 1 && best->guess == guess;
    //: %1 is a row of pegs or digits
    return (board.rowsPlayed() == 0 ? tr("I will start with %1.")
                                    : (isSure ? tr("I know! It is %1.") : tr("Next I will try %1.")))
        .arg(pegText(guess));
}

void MemoRival::showBoard(const MemoBoardView& board) {
    using enum Guide::Mood;
    const auto guess = board.draft.code();
    if (board.isOver()) { // Pip is glad for whoever wins.
        const QString cheer =
            board.round.outcome == Outcome::Won ? tr("Hooray!") : tr("That was a tricky one!");
        pip_->say(Glad, cheer + u' ' + CoachText::computerResult(board.round).text);
    } else if (board.marking && board.marking->reopenedRow) {
        pip_->say(Calm, tr("Let us look at that row again."));
    } else if (board.reasoning && !board.reasoning->clash.empty()) {
        pip_->say(Puzzled, tr("Hmm, no code fits. Shall we check the marks?"));
    } else if (board.reasoning && guess) {
        pip_->say(Asking, guessInWords(board, *guess), board.rules());
    } else {
        pip_->say(Thinking, tr("Thinking…"));
    }
    legend_->showRules(board.rules());
    legend_->setVisible(board.marking && !board.isOver());
    rearrange();
}

void MemoRival::arrange() {
    const qreal unit = em(this);
    QRectF area = inset(rect(), unit * 0.7);
    if (!legend_->isHidden()) {
        place(legend_, takeBottom(area, std::min(unit * 10, area.height() * 0.42), unit * 0.4));
    }
    place(pip_, area);
}

void MemoRival::paintEvent(QPaintEvent* /*event*/) {
    Canvas(this).card(rect());
}

} // namespace guesswork::ui
