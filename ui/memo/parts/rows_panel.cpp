#include "ui/memo/parts/rows_panel.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"

namespace guesswork::ui {
namespace {

constexpr qreal belowSecret = 0.3; // In em.

} // namespace

RowsPanel::RowsPanel(QWidget* parent) : Panel(parent) {
    setRole(*this, QAccessible::List);
}

void RowsPanel::rebuild() {
    qDeleteAll(std::exchange(strips_, {}));
    for (int row = secretRow; row < board_.rules().rows; ++row) {
        auto* strip = new RowStrip(row, board_.rules().pegs, this);
        for (Cell* cell : strip->cells()) {
            connect(cell, &Cell::clicked, this, [this, cell] {
                if (cell->face().role == Cell::Role::Open) {
                    Q_EMIT holePressed(cell->place());
                }
            });
            Q_EMIT cellAdded(cell);
        }
        connect(strip, &RowStrip::pointed, this, &RowsPanel::rowPointed);
        connect(strip, &RowStrip::pressed, this, &RowsPanel::rowPressed);
        connect(strip, &RowStrip::pegPressed, this, &RowsPanel::pegPressed);
        strip->lower();
        strip->show();
        strips_ << strip;
    }
}

void RowsPanel::showBoard(const MemoBoardView& board) {
    const bool newShape = strips_.isEmpty() || board.rules() != board_.rules();
    const bool hadHeadings = hasHeadings();
    board_ = board;
    //: What a screen reader calls the secret and the guesses under it
    setAccessibleName(tr("Rows"));
    if (newShape) {
        rebuild();
    }
    if (newShape || hadHeadings != hasHeadings()) {
        update();
    }
    const Spotlight light = Spotlight::of(board);
    for (RowStrip* strip : std::as_const(strips_)) {
        strip->showBoard(board, light);
    }
    arrange();
}

qreal RowsPanel::secretHeight() const {
    // It holds a button or two lines of text, so it never gets as low as the other rows may.
    return std::max(rowHeight(), em(this) * 2.5);
}

qreal RowsPanel::rowHeight() const {
    const qreal unit = em(this);
    const qreal shared = height() - unit * belowSecret;
    const int rows = board_.rules().rows;
    const qreal widest = (width() - labelWidth() - slotWidth()) / board_.rules().pegs / cellShape();
    return std::min(
        {shared / (rows + 1), (shared - unit * 2.5) / rows, std::max(unit * 3.2, widest), unit * 5});
}

qreal RowsPanel::cellShape() const {
    return board_.isDigits() || board_.rules().marking == memo::Marking::Positions ? 1.3 : 1.12;
}

qreal RowsPanel::labelWidth() const {
    return em(this) * (board_.isDigits() && !isPresented(this) ? 3.6 : 2.1);
}

qreal RowsPanel::slotWidth() const {
    if (hasMarkColumns(board_.rules())) {
        return std::max(em(this) * (isPresented(this) ? 11.4 : 7.6), width() * 0.36);
    }
    if (board_.puzzle && !isPresented(this)) { // It has room for the marks of a wrong answer beside its own.
        return std::max(em(this) * 7, width() * 0.3);
    }
    // A presented board has its buttons elsewhere.
    return isPresented(this) && board_.rules().marking == memo::Marking::Positions
               ? 0
               : em(this) * (isPresented(this) ? 5.6 : 7);
}

qreal RowsPanel::markSize() const {
    return tallyStep({slotWidth() / 2, rowHeight()}, board_.rules().pegs, em(this));
}

QRectF RowsPanel::firstRow() const {
    return {0, secretHeight() + em(this) * belowSecret, qreal(width()), rowHeight()};
}

void RowsPanel::arrange() {
    const int pegs = board_.rules().pegs;
    const qreal spare = width() - labelWidth() - slotWidth() - em(this) * 0.3;
    const Columns before = std::exchange(
        columns_,
        {labelWidth(), std::min(spare / pegs, std::max(rowHeight() * cellShape() * 1.1, em(this) * 2.6)),
         slotWidth()});
    QRectF area = centred(rect(), {width() - spare + columns_.cell * pegs, qreal(height())});
    for (RowStrip* strip : std::as_const(strips_)) {
        place(strip, strip == strips_.front() ? takeTop(area, secretHeight(), em(this) * belowSecret)
                                              : takeTop(area, rowHeight()));
        strip->setColumns(columns_);
    }
    if (columns_ != before) {
        update();
    }
}

QRectF RowsPanel::buttonSlot(int row) const {
    if (strips_.isEmpty()) {
        return {};
    }
    const QRectF strip = strips_.at(row + 1)->geometry();
    const bool twoLines = row == secretRow && !board_.setting;
    return centred(columns_.slotIn(strip), {columns_.slot * (twoLines ? 0.98 : 0.86),
                                            std::min(strip.height() - em(this) * (twoLines ? 0 : 0.3),
                                                     em(this) * (twoLines ? 3 : 2.5))});
}

/// They stand beside the secret, unless it is open or the Check button needs their place. They do not hold
/// for a row that shows the marks that it would get beside its own.
bool RowsPanel::hasHeadings() const {
    return hasMarkColumns(board_.rules()) && !board_.setting && Spotlight::of(board_).ghostMarks.empty() &&
           (isPresented(this) || !board_.marking || board_.isOver());
}

void RowsPanel::paintEvent(QPaintEvent* /*event*/) {
    if (strips_.isEmpty() || !hasHeadings()) {
        return;
    }
    Canvas canvas(this);
    QRectF heading = columns_.slotIn(strips_.front()->geometry());
    for (const QString& title : {tr("Right place"), tr("Wrong place")}) {
        canvas.text(
            takeLeft(heading, columns_.slot / 2).adjusted(2, 0, -2, 0), title,
            {canvas.em * 0.9, canvas.theme.softInk, QFont::Medium, Qt::AlignCenter | Qt::TextWordWrap});
    }
}

} // namespace guesswork::ui
