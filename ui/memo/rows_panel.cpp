#include "ui/memo/rows_panel.h"

#include "ui/memo/symbol_art.h"
#include "ui/widgets/button.h"
#include "ui/widgets/placing.h"

namespace guesswork::ui {

RowsPanel::RowsPanel(QWidget* parent)
    : Panel(parent), check_(new Button("check", Button::Look::Primary, this)),
      reveal_(new Button("reveal", Button::Look::Primary, this)),
      goOn_(new Button("goOn", Button::Look::Primary, this)) {
    goOn_->ignoreDoubleClicks();
    connect(check_, &Button::clicked, this, &RowsPanel::checkWanted);
    connect(reveal_, &Button::clicked, this, &RowsPanel::revealWanted);
    connect(goOn_, &Button::clicked, this, &RowsPanel::goOnWanted);
}

void RowsPanel::rebuild() {
    qDeleteAll(std::exchange(strips_, {}));
    for (int row = secretRow; row < scene_.rules().rows; ++row) {
        auto* strip = new RowStrip(row, scene_.rules().pegs, this);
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

void RowsPanel::showScene(const MemoScene& scene, const QString& goOnCaption) {
    const bool newShape = strips_.isEmpty() || scene.rules() != scene_.rules();
    scene_ = scene;
    if (newShape) {
        rebuild();
    }
    for (RowStrip* strip : std::as_const(strips_)) {
        strip->showScene(scene);
    }
    const auto code = scene.draft.code();
    check_->setCaption(scene.setting ? tr("Hand over") : tr("Check"));
    check_->setEnabled(code && !memo::faultOf(*code, scene.rules()));
    const bool byHand = scene.confirmRows || scene.contradictedRow || scene.isComputersTurn();
    check_->setVisible(scene.openRow() && (!scene.isDigits() || (byHand && !scene.setting)));
    reveal_->setCaption(tr("Reveal"));
    reveal_->setVisible(scene.isOver() && !scene.view.secret && !scene.marking);
    goOn_->setCaption(goOnCaption);
    goOn_->setVisible(scene.isOver() && reveal_->isHidden());
    arrange();
}

qreal RowsPanel::headingHeight() const {
    return em(this) * (hasMarkColumns(scene_.rules()) ? 1.5 : 0.5);
}

qreal RowsPanel::rowHeight(qreal height) const {
    // The secret's row holds a button, so it never gets as low as the others may.
    const qreal shared = height - headingHeight();
    const int rows = scene_.rules().rows;
    return std::min(shared / (rows + 1), (shared - em(this) * 2.5) / rows);
}

Columns RowsPanel::columnsFor(qreal rowHeight) const {
    const qreal unit = em(this);
    if (scene_.isDigits()) {
        return {unit * 4.4, std::max(rowHeight * 1.45, unit * 2.6), unit * 12};
    }
    return {unit * 5, rowHeight * 1.08, std::max(unit * 11.5, rowHeight * 0.7 * scene_.rules().pegs)};
}

qreal RowsPanel::bestWidth(qreal height) const {
    const Columns columns = columnsFor(rowHeight(height));
    return columns.label + columns.cell * scene_.rules().pegs + columns.slot + em(this) * 0.6;
}

QRectF RowsPanel::firstRow() const {
    const qreal tall = rowHeight(height());
    return {0, height() - tall * scene_.rules().rows, qreal(width()), tall};
}

void RowsPanel::arrange() {
    if (strips_.isEmpty()) {
        return;
    }
    const qreal unit = em(this);
    const qreal wanted = bestWidth(height());
    const qreal squeeze = std::min(1.0, width() / wanted);
    const Columns full = columnsFor(rowHeight(height()));
    columns_ = {full.label * squeeze, full.cell * squeeze, full.slot * squeeze};

    QRectF area = centred(rect(), {wanted, qreal(height())});
    const QRectF secret = takeTop(area, firstRow().top() - headingHeight(), headingHeight());
    for (RowStrip* strip : std::as_const(strips_)) {
        place(strip, strip == strips_.front() ? secret : takeTop(area, firstRow().height()));
        strip->setColumns(columns_);
    }

    const auto beside = [&](Button* button, const QRectF& row) {
        const qreal tall = std::min(row.height() - unit * 0.3, unit * 2.5);
        place(button, centred(columns_.slotIn(row), {columns_.slot * 0.8, tall}));
    };
    // A row that is being marked needs its own slot for the marks.
    beside(check_,
           scene_.marking ? secret : strips_.at(scene_.openRow().value_or(secretRow) + 1)->geometry());
    beside(reveal_, secret);
    beside(goOn_, secret);
    update();
}

void RowsPanel::paintLegend(Canvas& canvas, QRectF area) const {
    area = centred(area, {canvas.em * 9.5, canvas.em * 2.9});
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
    if (strips_.isEmpty()) {
        return;
    }
    Canvas canvas(this);
    const QRectF secretSlot = columns_.slotIn(strips_.front()->geometry());
    if (hasMarkColumns(scene_.rules())) {
        QRectF heading(secretSlot.bottomLeft(), QSizeF(secretSlot.width(), headingHeight()));
        const auto column = [&](const QString& title, const QColor& ink) {
            canvas.text(takeLeft(heading, secretSlot.width() / 2).adjusted(2, 0, -2, 0), title,
                        {canvas.em * 0.9, ink});
        };
        column(tr("Right place"), canvas.theme.good);
        column(tr("Wrong place"), canvas.theme.accent);
    } else if (!scene_.setting && !scene_.isOver() && !scene_.marking) {
        paintLegend(canvas, secretSlot);
    }
}

} // namespace guesswork::ui
