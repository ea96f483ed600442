#include "ui/memo/parts/tray.h"

#include "ui/memo/parts/cell.h"
#include "ui/memo/parts/spotlight.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/button.h"

namespace guesswork::ui {

Tray::Tray(QWidget* parent) : Panel(parent), backspace_(new Button("backspace", Button::Look::Plain, this)) {
    for (int index = 0; index < memo::symbolsRange.most; ++index) {
        const auto symbol = static_cast<memo::Symbol>(index);
        auto* key = new Cell(symbol, this);
        key->setObjectName(QStringLiteral("symbol%1").arg(symbol));
        key->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(key, &Cell::clicked, this, [this, symbol] { Q_EMIT picked(symbol); });
        connect(key, &Cell::customContextMenuRequested, this, [this, symbol] { Q_EMIT crossed(symbol); });
        keys_ << key;
    }
    backspace_->setSign(Icon::Backspace);
    connect(backspace_, &Button::clicked, this, &Tray::takenBack);
}

void Tray::showBoard(const MemoBoardView& board) {
    rules_ = board.rules();
    setAccessibleName(board.isDigits() ? tr("Digits") : tr("Colours"));
    const auto miss = Spotlight::of(board).miss;
    for (Cell* key : std::as_const(keys_)) {
        const auto symbol = static_cast<memo::Symbol>(key->place());
        key->setVisible(symbol < rules_.symbols);
        key->setDiscreet(board.setting && isPresented(this));
        if (symbol < rules_.symbols) {
            key->setFace({.role = Cell::Role::Key,
                          .symbol = symbol,
                          .crossed = board.isOut(symbol),
                          .missed = miss == proof::Pointing{symbol}},
                         rules_);
        }
    }
    backspace_->setCaption(tr("Take back"));
    arrange();
}

void Tray::arrangeInColumns() {
    const int keys = rules_.symbols + 1;
    const auto sideFor = [&](int columns) {
        const int rows = (keys + columns - 1) / columns;
        return std::min(qreal(width()) / columns, qreal(height()) / rows);
    };
    const int columns = sideFor(3) > sideFor(2) ? 3 : 2;
    const int rows = (keys + columns - 1) / columns;
    const QSizeF step(qreal(width()) / columns, std::min(qreal(height()) / rows, width() * 1.15 / columns));
    for (int index = 0; index < keys; ++index) {
        const int row = index / columns;
        const QRectF cell(QPointF(index % columns * step.width(), row * step.height()), step);
        index < rules_.symbols ? place(keys_[index], cell)
                               : place(backspace_, inset(cell, step.height() * 0.06));
    }
}

void Tray::arrange() {
    if (isPresented(this) && !liesFlat_) {
        arrangeInColumns();
        return;
    }
    const bool round = rules_.board == memo::Board::Colours;
    const QRectF room =
        round ? QRectF(rect()).adjusted(height() * 0.12, height() * 0.06, -height() * 0.3, -height() * 0.06)
              : QRectF(rect());
    const qreal step = std::min(room.width() / (rules_.symbols + 1), room.height() * 1.2);
    QRectF area = centred(room, {step * (rules_.symbols + 1), room.height()});
    for (int symbol = 0; symbol < rules_.symbols; ++symbol) {
        place(keys_[symbol], takeLeft(area, step));
    }
    place(backspace_, round ? centred(area, QSizeF(0.86, 0.7) * std::min(step, room.height()))
                            : inset(area, std::max(1.0, height() * 0.045)));
}

void Tray::paintEvent(QPaintEvent* /*event*/) {
    if (rules_.board == memo::Board::Colours && (!isPresented(this) || liesFlat_)) {
        Canvas canvas(this);
        canvas.box(rect(), height() / 2.0, canvas.theme.hollow, canvas.theme.line);
    }
}

std::optional<memo::Symbol> symbolTyped(const QString& typed, const memo::Rules& rules) {
    for (int index = 0; index < rules.symbols; ++index) {
        const auto symbol = static_cast<memo::Symbol>(index);
        const bool byNumber =
            rules.board == memo::Board::Colours && typed.front().digitValue() == (index + 1) % 10;
        if (byNumber || typed.toUpper() == letterOf(symbol, rules)) {
            return symbol;
        }
    }
    return std::nullopt;
}

} // namespace guesswork::ui
