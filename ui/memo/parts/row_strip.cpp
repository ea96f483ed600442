#include "ui/memo/parts/row_strip.h"

#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/screen_reader.h"

#include <QKeyEvent>

#include <tuple>
#include <utility>

namespace guesswork::ui {

RowStrip::RowStrip(int row, int pegs, QWidget* parent) : Panel(parent), row_(row) {
    setObjectName(row == secretRow ? QStringLiteral("secret") : QStringLiteral("row%1").arg(row + 1));
    setRole(*this, QAccessible::ListItem);
    for (int place = 0; place < pegs; ++place) {
        cells_ << new Cell(place, this);
        cells_.back()->setObjectName(QStringLiteral("%1.%2").arg(objectName()).arg(place + 1));
        connect(cells_.back(), &Cell::clicked, this, [this] {
            if (played_) {
                Q_EMIT pressed(row_);
            }
        });
    }
}

Cell::Face RowStrip::faceAt(int place, const MemoBoardView& board) const {
    using enum Cell::Role;
    if (open_ && board.isComputersTurn()) {
        const bool isMarked = markCursor_ > place;
        return {.role = Played,
                .symbol = board.draft.holes()[place],
                .atCursor = markCursor_ == place,
                .mark = isMarked ? std::optional((*marks_)[place]) : std::nullopt};
    }
    if (open_) {
        const auto symbol = board.draft.holes()[place];
        const bool masked = symbol && board.setting && board.hideAsTyped;
        return {.role = Open,
                .symbol = masked ? std::nullopt : symbol,
                .masked = masked,
                .atCursor = board.draft.cursor() == place,
                .repeated = board.draft.isRepeat(place, rules_)};
    }
    if (row_ == secretRow) {
        return board.round.secret ? Cell::Face{Played, (*board.round.secret)[place]} : Cell::Face{Covered};
    }
    if (row_ >= board.rowsPlayed()) {
        return {Unused};
    }
    const memo::Symbol symbol = board.round.rows[row_].guess[place];
    return {.role = Played,
            .symbol = symbol,
            .crossed = board.isOut(symbol) && !board.isOver(),
            .mark =
                rules_.marking == memo::Marking::Positions ? std::optional((*marks_)[place]) : std::nullopt,
            .ringed = board.review ? board.review->pointsAt(board.frame.ending.reviewed, row_, place)
                                   : board.shownStep() != nullptr &&
                                         board.shownStep()->speaksOf(row_, place, symbol) &&
                                         (!board.puzzle || row_ + 1 < rules_.rows)};
}

void RowStrip::showBoard(const MemoBoardView& board) {
    const auto painted = [this] { return std::tuple(rules_, open_, marks_, faulty_, cited_); };
    const auto before = painted();
    rules_ = board.rules();
    open_ = board.openRow() == row_;
    played_ = row_ != secretRow && row_ < board.rowsPlayed();
    marks_ = played_ ? std::optional(board.round.rows[row_].marks) : std::nullopt;
    markCursor_.reset();
    if (open_ && board.marking) {
        marks_ = board.marking->marks;
        markCursor_ =
            rules_.marking == memo::Marking::Positions ? std::optional(board.marking->entered) : std::nullopt;
    }
    const auto& reasoning = board.reasoning;
    const proof::Mismatch* fault =
        board.review ? board.review->faultIn(board.frame.ending.reviewed) : nullptr;
    faulty_ = board.contradictedRow == row_ || (fault != nullptr && fault->row == row_) ||
              (reasoning && std::ranges::count(reasoning->clash, row_) > 0);
    const proof::Step* step = board.shownStep();
    cited_ = step != nullptr ? std::ranges::count(step->rows, row_) > 0
                             : board.review && board.frame.ending.reviewed == row_;
    QStringList contents;
    for (Cell* cell : std::as_const(cells_)) {
        cell->setFace(faceAt(cell->place(), board), rules_);
        contents << cell->contents();
    }
    const QString name = row_ == secretRow ? title() : tr("Row %1").arg(title());
    setAccessibleName(QStringLiteral("%1: %2. %3")
                          .arg(name, contents.join(QStringLiteral(", ")),
                               marks_ ? MemoText::marksInWords(*marks_, rules_) : QString())
                          .trimmed());
    setAccessibleDescription(played_ ? withNames(CoachText::explanation(row_, board.round), rules_)
                                     : QString());
    setFocusPolicy(played_ ? Qt::TabFocus : Qt::NoFocus);
    if (painted() != before) {
        update();
    }
}

bool RowStrip::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave || type == QEvent::FocusOut) {
        Q_EMIT pointed(std::nullopt);
    } else if (played_ && (type == QEvent::Enter || type == QEvent::FocusIn)) {
        Q_EMIT pointed(row_);
    } else if (played_ &&
               (type == QEvent::MouseButtonPress ||
                (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space))) {
        Q_EMIT pressed(row_);
        return true;
    }
    return Panel::event(event);
}

QString RowStrip::title() const {
    return row_ == secretRow ? tr("Secret") : QString::number(row_ + 1);
}

void RowStrip::setColumns(const Columns& columns) {
    if (std::exchange(columns_, columns) != columns) {
        arrange();
    }
}

void RowStrip::arrange() {
    QRectF area = QRectF(rect()).adjusted(columns_.label, height() * 0.04, 0, -height() * 0.04);
    for (Cell* cell : std::as_const(cells_)) {
        place(cell, takeLeft(area, columns_.cell));
    }
    update();
}

void RowStrip::paintMarks(Canvas& canvas) const {
    QRectF slot = columns_.slotIn(rect());
    if (hasMarkColumns(rules_)) {
        drawTallyOf(canvas, takeLeft(slot, slot.width() / 2), *marks_, memo::Mark::Black);
        drawTallyOf(canvas, slot, *marks_, memo::Mark::White);
    } else {
        drawMarkCluster(canvas, inset(slot, height() * 0.04), *marks_);
    }
}

void RowStrip::paintBackground(Canvas& canvas) const {
    const Theme& theme = canvas.theme;
    const bool round = rules_.board == memo::Board::Colours;
    const qreal radius = height() * (round ? 0.5 : 0.2);
    if (open_) {
        canvas.box(rect(), radius, theme.accentTint, round ? theme.accent : QColor(), canvas.em * 0.11);
    } else if (faulty_) { // The broken outline tells it from a cited row without the help of colour.
        canvas.setPen(QPen(theme.bad, canvas.em * 0.14, Qt::DashLine));
        canvas.setBrush(theme.badTint);
        canvas.drawRoundedRect(inset(rect(), canvas.em * 0.07), radius, radius);
    } else if (cited_) {
        canvas.box(rect(), radius, theme.goldTint, theme.gold);
    } else if (marks_ && marks_->count(memo::Mark::Black) == rules_.pegs) {
        canvas.box(rect(), radius, theme.goodTint, theme.good, canvas.em * 0.11);
    }
    if (hasFocus()) {
        canvas.box(rect(), radius, Qt::transparent, theme.ink, canvas.em * 0.22);
    }
}

void RowStrip::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    paintBackground(canvas);
    const QRectF label(canvas.em * 0.4, 0, columns_.label - canvas.em * 0.6, height());
    const QColor quiet = faulty_ ? theme.ink : theme.softInk; // The soft one is too pale on that tint.
    const QColor ink = open_ ? theme.accent : quiet;
    if (!canvas.display.presenting && (row_ != secretRow || label.width() > canvas.em * 2.5)) {
        canvas.text(
            label, title(),
            {canvas.em * (row_ == secretRow ? 0.85 : 1.05), ink, open_ ? QFont::Bold : QFont::Medium});
    } else if (row_ == secretRow) {
        canvas.icon(squareAt(label.center(), canvas.em * 1.1), Icon::Lock, ink);
    } else {
        canvas.glyph(inset(label, -canvas.em * 0.2), title(),
                     {canvas.em * 1.1, ink, open_ ? QFont::Bold : QFont::Medium});
    }
    if (marks_ && rules_.marking == memo::Marking::Counts) {
        paintMarks(canvas);
    }
}

} // namespace guesswork::ui
