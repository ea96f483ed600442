#include "ui/memo/marks_example.h"

#include "ui/memo/memo_text.h"
#include "ui/memo/symbol_art.h"
#include "ui/painting/canvas.h"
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
    setAccessibleDescription(MemoText::pegByPeg(secret_, guess_, rules_).join(u' '));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize MarksExample::sizeHint() const {
    return (QSizeF(36, 9.6) * em(this)).toSize();
}

void MarksExample::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    QRectF reasons = inset(rect(), canvas.em * 0.8);
    QRectF rows = takeLeft(reasons, reasons.width() * 0.52, canvas.em * 0.5);
    const qreal step = rows.height() / 3;
    const TextStyle label{canvas.em, canvas.theme.softInk, QFont::Medium, Qt::AlignLeft | Qt::AlignVCenter};
    const auto labelled = [&](const QString& title) {
        QRectF row = takeTop(rows, step);
        canvas.text(takeLeft(row, canvas.em * 5, canvas.em * 0.3), title, label);
        return row;
    };
    for (const auto& [title, code] : {std::pair(tr("Secret"), secret_), std::pair(tr("Guess"), guess_)}) {
        QRectF row = labelled(title);
        for (const memo::Symbol symbol : code) {
            drawSymbol(canvas, inset(takeLeft(row, step), step * 0.07), symbol, rules_);
        }
    }
    const memo::Marks marks = memo::score(secret_, guess_, rules_.marking);
    QRectF row = labelled(tr("Marks"));
    if (hasMarkColumns(rules_)) {
        canvas.text(
            row, MemoText::marksInWords(marks, rules_).replace(QStringLiteral(". "), QStringLiteral(".\n")),
            {canvas.em, canvas.theme.ink, QFont::Medium, label.flags | Qt::TextWordWrap});
    } else {
        drawMarks(canvas, centred(takeLeft(row, step * marks.size()), {step * marks.size(), step * 0.8}),
                  marks);
    }
    const qreal line = reasons.height() / guess_.size();
    for (const QString& reason : MemoText::pegByPeg(secret_, guess_, rules_)) {
        canvas.text(takeTop(reasons, line), reason,
                    {canvas.em, canvas.theme.ink, QFont::Normal, label.flags});
    }
}

} // namespace guesswork::ui
