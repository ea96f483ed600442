#include "ui/memo/parts/peg_drag.h"

#include "ui/memo/parts/cell.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"

#include <QApplication>
#include <QMouseEvent>

namespace guesswork::ui {

PegDrag::PegDrag(QWidget* board) : QWidget(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void PegDrag::watch(Cell* cell) {
    cell->installEventFilter(this);
}

bool PegDrag::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    auto* cell = static_cast<Cell*>(watched);
    const QPoint pointer = cell->mapTo(parentWidget(), mouse->position().toPoint());
    if (mouse->isBeginEvent() && mouse->button() == Qt::LeftButton) {
        source_ = cell->face().symbol || cell->face().masked ? cell : nullptr;
        pressedAt_ = pointer;
    } else if (mouse->isUpdateEvent() && cell == source_ && mouse->buttons().testFlag(Qt::LeftButton)) {
        // A child's click often slips a little, so a drag starts well away from where it was pressed.
        const int slack = std::max(QApplication::startDragDistance(), cell->height() / 2);
        if (isVisible() || (pointer - pressedAt_).manhattanLength() > slack) {
            follow(pointer);
            return true;
        }
    } else if (mouse->isEndEvent() && mouse->button() == Qt::LeftButton && isVisible()) {
        hide();
        drop(pointer);
    }
    return false;
}

void PegDrag::follow(const QPoint& pointer) {
    source_->setDown(false); // So that letting go is no click.
    setGeometry(squareAt(pointer, squareIn(source_->rect()).width()).toRect());
    raise();
    show();
}

void PegDrag::drop(const QPoint& pointer) {
    using enum memo::DraftEdit::Kind;
    const auto* target = qobject_cast<Cell*>(parentWidget()->childAt(pointer));
    const bool ontoHole = target != nullptr && target->face().role == Cell::Role::Open;
    if (source_.isNull()) {
        return;
    }
    if (source_->face().role == Cell::Role::Open) {
        Q_EMIT dropped({.kind = ontoHole ? Swap : Remove,
                        .place = source_->place(),
                        .other = ontoHole ? target->place() : 0});
    } else if (ontoHole && source_->face().symbol) {
        Q_EMIT dropped({.kind = Put, .symbol = *source_->face().symbol, .place = target->place()});
    } else if (target == source_ && target->face().role == Cell::Role::Key) {
        source_->click();
    }
}

void PegDrag::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    if (!source_.isNull() && source_->face().symbol && !source_->isDiscreet()) {
        drawSymbol(canvas, rect(), *source_->face().symbol, source_->rules());
    } else {
        canvas.disc(rect(), canvas.theme.cover);
    }
}

} // namespace guesswork::ui
