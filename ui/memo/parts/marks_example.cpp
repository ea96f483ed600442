#include "ui/memo/parts/marks_example.h"

#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"

namespace guesswork::ui {

MarksExample::MarksExample(memo::Board board, memo::Marking marking) : rules_(memo::defaultRules(board)) {
    setRole(*this, QAccessible::Graphic);
    const bool digits = board == memo::Board::Digits;
    rules_.marking = marking;
    secret_ = memo::parseCode(digits ? "7052" : "YRGB", rules_).value();
    guess_ = memo::parseCode(digits ? "9025" : "YOBR", rules_).value();
    setAccessibleName(tr("Example"));
    setAccessibleDescription(withNames(MemoText::pegByPeg(secret_, guess_).join(u' '), rules_));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize MarksExample::sizeHint() const {
    return (QSizeF(36, 9.6) * em(this)).toSize();
}

void MarksExample::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    QRectF reasons = inset(rect(), canvas.em * 0.8);
    QRectF rows = takeLeft(reasons, reasons.width() * 0.54, canvas.em * 0.5);
    const qreal step = rows.height() / 3;
    const TextStyle label{canvas.em, canvas.theme.softInk, QFont::Medium, Qt::AlignLeft | Qt::AlignVCenter};
    const auto labelled = [&](const QString& title) {
        QRectF row = takeTop(rows, step);
        canvas.text(takeLeft(row, canvas.em * 5, canvas.em * 0.3), title, label);
        return row;
    };
    const memo::Marks marks = memo::score(secret_, guess_, rules_.marking);
    const bool placed = rules_.marking == memo::Marking::Positions;
    takeTop(rows, placed ? step / 2 : 0);
    QRectF secret = labelled(tr("Secret"));
    QRectF guess = labelled(tr("Guess"));
    for (int place = 0; place < guess_.size(); ++place) {
        drawSymbol(canvas, inset(takeLeft(secret, step, step * 0.15), step * 0.07), secret_[place], rules_);
        const QRectF peg = inset(takeLeft(guess, step, step * 0.15), step * 0.07);
        placed ? drawMarkedSymbol(canvas, peg, guess_[place], marks[place], rules_)
               : drawSymbol(canvas, peg, guess_[place], rules_);
    }
    if (hasMarkColumns(rules_)) {
        QRectF row = labelled(tr("Marks"));
        drawTallyOf(canvas, takeLeft(row, row.width() / 2), marks, memo::Mark::Black);
        drawTallyOf(canvas, row, marks, memo::Mark::White);
    } else if (!placed) {
        drawMarkCluster(canvas, labelled(tr("Marks")), marks);
    }
    const qreal line = reasons.height() / guess_.size();
    for (const QString& reason : MemoText::pegByPeg(secret_, guess_)) {
        drawSentence(canvas, takeTop(reasons, line), reason, {}, rules_,
                     {canvas.em, canvas.theme.ink, QFont::Normal});
    }
}

} // namespace guesswork::ui
