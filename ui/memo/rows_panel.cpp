#include "ui/memo/rows_panel.h"

#include "ui/memo/symbol_art.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"

namespace guesswork::ui {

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
        strip->lower();
        strip->show();
        strips_ << strip;
    }
}

void RowsPanel::showBoard(const MemoBoardView& board) {
    const bool newShape = strips_.isEmpty() || board.rules() != board_.rules();
    const bool hadLegend = hasLegend();
    board_ = board;
    //: What a screen reader calls the secret and the guesses under it
    setAccessibleName(tr("Rows"));
    if (newShape) {
        rebuild();
    }
    if (newShape || hasLegend() != hadLegend) {
        update();
    }
    for (RowStrip* strip : std::as_const(strips_)) {
        strip->showBoard(board);
    }
    arrange();
}

qreal RowsPanel::headingHeight() const {
    if (isPresented(this)) { // The headings stand beside the secret.
        return em(this) * 0.2;
    }
    return em(this) * (hasMarkColumns(board_.rules()) ? 1.5 : 0.5);
}

qreal RowsPanel::rowHeight(qreal height) const {
    // The secret's row holds a button or two lines of text, so it never gets as low as the others may.
    const qreal shared = height - headingHeight();
    const int rows = board_.rules().rows;
    return std::min(shared / (rows + 1), (shared - em(this) * 2.5) / rows);
}

Columns RowsPanel::columnsFor(qreal rowHeight) const {
    const qreal unit = em(this);
    if (isPresented(this)) {
        const qreal marks =
            hasMarkColumns(board_.rules()) ? 0 : rowHeight * (1.7 + 0.55 * board_.rules().pegs);
        return {unit * 2.1, rowHeight * (board_.isDigits() ? 1.6 : 1.12), std::max(unit * 10, marks)};
    }
    if (board_.isDigits()) {
        return {unit * 4.4, std::max(rowHeight * 1.45, unit * 2.6), unit * 14};
    }
    return {unit * 5, rowHeight * 1.08, std::max(unit * 11.5, rowHeight * 0.7 * board_.rules().pegs)};
}

qreal RowsPanel::bestWidth(qreal height) const {
    const Columns columns = columnsFor(rowHeight(height));
    return columns.label + columns.cell * board_.rules().pegs + columns.slot + em(this) * 0.6;
}

QRectF RowsPanel::firstRow() const {
    const qreal tall = rowHeight(height());
    return {0, height() - tall * board_.rules().rows, qreal(width()), tall};
}

void RowsPanel::arrange() {
    if (strips_.isEmpty()) {
        return;
    }
    const Columns before = columns_;
    const qreal wanted = bestWidth(height());
    const qreal squeeze = std::min(1.0, width() / wanted);
    const Columns full = columnsFor(rowHeight(height()));
    columns_ = {full.label * squeeze, full.cell * squeeze, full.slot * squeeze};
    if (isPresented(this) && squeeze < 1) { // The columns with text keep their width, and the cells give way.
        columns_.label = full.label;
        columns_.slot = std::max(columns_.slot, em(this) * 10);
        columns_.cell = (width() - columns_.label - columns_.slot - em(this) * 0.2) / board_.rules().pegs;
    }

    QRectF area = centred(rect(), {wanted, qreal(height())});
    const QRectF secret = takeTop(area, firstRow().top() - headingHeight(), headingHeight());
    for (RowStrip* strip : std::as_const(strips_)) {
        place(strip, strip == strips_.front() ? secret : takeTop(area, firstRow().height()));
        strip->setColumns(columns_);
    }
    if (columns_ != before) {
        update();
    }
}

QRectF RowsPanel::buttonSlot() const {
    if (strips_.isEmpty()) {
        return {};
    }
    // A row that is being marked needs its own slot for the marks.
    const QRectF row =
        strips_.at((board_.marking ? secretRow : board_.openRow().value_or(secretRow)) + 1)->geometry();
    return centred(columns_.slotIn(row),
                   {columns_.slot * 0.8, std::min(row.height() - em(this) * 0.3, em(this) * 2.5)});
}

bool RowsPanel::hasLegend() const {
    return !hasMarkColumns(board_.rules()) && !board_.setting &&
           (isPresented(this) || (!board_.isOver() && !board_.marking));
}

void RowsPanel::paintLegend(Canvas& canvas, QRectF area) const {
    area = centred(area, {canvas.em * (canvas.display.presenting ? 10 : 9.5), canvas.em * 2.9});
    const qreal line = area.height() / 2;
    const auto explain = [&](memo::Mark mark, const QString& meaning) {
        QRectF row = takeTop(area, line);
        drawLoneMark(canvas, inset(takeLeft(row, line, canvas.em * 0.4), line * 0.04), mark);
        canvas.text(
            row, meaning,
            {canvas.em * 0.95, canvas.theme.softInk, QFont::Medium, Qt::AlignLeft | Qt::AlignVCenter});
    };
    explain(memo::Mark::Black, tr("Right place"));
    explain(memo::Mark::White, tr("Wrong place"));
}

void RowsPanel::paintEvent(QPaintEvent* /*event*/) {
    if (strips_.isEmpty() || (board_.setting && isPresented(this))) { // The open secret covers the headings.
        return;
    }
    Canvas canvas(this);
    const QRectF secretSlot = columns_.slotIn(strips_.front()->geometry());
    if (hasMarkColumns(board_.rules())) {
        QRectF heading = canvas.display.presenting
                             ? secretSlot
                             : QRectF(secretSlot.bottomLeft(), QSizeF(secretSlot.width(), headingHeight()));
        const QString right = tr("Right place");
        const QString wrong = tr("Wrong place");
        const qreal margin = canvas.display.presenting ? 2 : canvas.em * 0.2;
        qreal size = canvas.em * 0.9;
        if (!canvas.display.presenting) { // They have a line each, and the longer one sets the size of both.
            const QFont usual = sizedFont(font(), size, QFont::Medium);
            const qreal widest = std::max(textWidth(usual, right), textWidth(usual, wrong));
            size = std::min(size, std::floor(size * (secretSlot.width() / 2 - 2 * margin) / widest));
        }
        const auto column = [&](const QString& title, const QColor& ink) {
            canvas.text(takeLeft(heading, secretSlot.width() / 2).adjusted(margin, 0, -margin, 0), title,
                        {size, ink, QFont::Medium, Qt::AlignCenter | Qt::TextWordWrap});
        };
        column(right, canvas.theme.good);
        column(wrong, canvas.theme.accent);
    } else if (hasLegend()) {
        paintLegend(canvas, secretSlot);
    }
}

} // namespace guesswork::ui
