#include "ui/memo/parts/mark_keys.h"

#include "ui/pegs/mark_art.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/button.h"

namespace guesswork::ui {

MarkKeys::MarkKeys(QWidget* parent)
    : Panel(parent), black_(new Button("markBlack", Button::Look::Plain, this)),
      white_(new Button("markWhite", Button::Look::Plain, this)),
      none_(new Button("markNone", Button::Look::Plain, this)),
      backspace_(new Button("markBack", Button::Look::Plain, this)) {
    backspace_->setSign(Icon::Backspace);
    using enum memo::Mark;
    for (const auto& key : {std::pair(black_, Black), std::pair(white_, White), std::pair(none_, None)}) {
        const memo::Mark mark = key.second;
        key.first->setBadge([mark](Canvas& canvas, const QRectF& rect) { drawLoneMark(canvas, rect, mark); });
        connect(key.first, &Button::clicked, this, [this, mark] { Q_EMIT marked(mark); });
    }
    connect(backspace_, &Button::clicked, this, [this] { Q_EMIT marked(std::nullopt); });
}

void MarkKeys::showBoard(const MemoBoardView& board) {
    const bool counted = board.rules().marking == memo::Marking::Counts;
    const QString oneMore =
        counted && !board.isDigits() && !isPresented(this) ? QStringLiteral("+1  ") : QString();
    black_->setCaption(oneMore + tr("Right place"));
    white_->setCaption(oneMore + tr("Wrong place"));
    none_->setCaption(tr("No mark"));
    none_->setVisible(!counted);
    backspace_->setCaption(tr("Take back"));
    rearrange();
}

void MarkKeys::arrange() {
    if (isPresented(this)) { // Upright, beside the board.
        QRectF area = rect();
        const qreal gap = em(this) * 0.4;
        const qreal tall = std::min(em(this) * 4, (area.height() + gap) / 4 - gap);
        for (Button* key : {black_, white_, none_, backspace_}) {
            place(key, key->isHidden() ? QRectF() : takeTop(area, tall, gap));
        }
        return;
    }
    placeInRow({nullptr, black_, white_, none_, backspace_, nullptr},
               centred(rect(), {qreal(width()), em(this) * 3}), em(this) * 0.3);
}

} // namespace guesswork::ui
