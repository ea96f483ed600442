#include "ui/memo/parts/row_strip.h"

#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/ghost_art.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/mark_art.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/screen_reader.h"

#include <QKeyEvent>

#include <algorithm>
#include <tuple>
#include <utility>

namespace guesswork::ui {

RowStrip::RowStrip(int row, int pegs, QWidget* parent) : Panel(parent), row_(row) {
    setObjectName(row == secretRow ? QStringLiteral("secret") : QStringLiteral("row%1").arg(row + 1));
    setRole(*this, QAccessible::ListItem);
    for (int place = 0; place < pegs; ++place) {
        cells_ << new Cell(place, this);
        cells_.back()->setObjectName(QStringLiteral("%1.%2").arg(objectName()).arg(place + 1));
        connect(cells_.back(), &Cell::clicked, this, [this, place] {
            if (const auto symbol = cells_[place]->face().symbol; symbol && (played_ || isGhost_)) {
                Q_EMIT pegPressed({symbol, place, row_});
            }
            if (played_) {
                Q_EMIT pressed(row_);
            }
        });
    }
}

Cell::Face RowStrip::faceAt(int place, const MemoBoardView& board, const Spotlight& light) const {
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
                .repeated = board.draft.isRepeat(place, rules_),
                .missed = light.miss == proof::Pointing{.place = place}};
    }
    if (isGhost_) {
        return {.role = Played, .symbol = (*light.ghost)[place], .ghost = true};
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
                                   : light.ringed.speaksOf(row_, place, symbol),
            .missed = light.miss == proof::Pointing{symbol, place, row_}};
}

void RowStrip::showBoard(const MemoBoardView& board, const Spotlight& light) {
    const auto painted = [this] {
        return std::tuple(rules_, open_, marks_, faulty_, cited_, isGhost_, marksAreRinged_, ghostMarks_,
                          joined_);
    };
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
    cited_ = light.cites(row_) || (board.review && board.frame.ending.reviewed == row_);
    isGhost_ = row_ == secretRow && light.ghost;
    marksAreRinged_ = light.cites(row_) && light.ringsMarks;
    ghostMarks_ = light.ghostMarks.contains(row_) ? std::optional(light.ghostMarks.at(row_)) : std::nullopt;
    joined_.reset();
    if (light.rows.size() == 2) {
        joined_ = std::minmax(light.rows.front(), light.rows.back());
    }
    QStringList contents;
    for (Cell* cell : std::as_const(cells_)) {
        cell->setFace(faceAt(cell->place(), board, light), rules_);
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
    if (isGhost_) {
        //: The row that shows a secret which is only supposed
        return tr("Pretend");
    }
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
    const bool isCounted = rules_.marking == memo::Marking::Counts;
    if (ghostMarks_ && slot.width() > 0) {
        slot.adjust(0, height() * 0.06, -canvas.em * 0.4, -height() * 0.06);
        if (isCounted) {
            drawMarkCluster(canvas, takeLeft(slot, slot.width() * 0.42), *marks_);
        }
        drawGhostMarks(canvas, slot, *ghostMarks_, rules_);
        return;
    }
    if (isCounted && marksAreRinged_) {
        const qreal widest = hasMarkColumns(rules_) ? slot.width() : canvas.em * (3.6 + rules_.pegs * 0.9);
        const QRectF ring = centred(slot, {std::min(slot.width() - canvas.em * 0.7, widest),
                                           std::min(height() * 0.94, canvas.em * 4.2)});
        canvas.box(ring, ring.height() * (hasMarkColumns(rules_) ? 0.2 : 0.5), canvas.theme.card,
                   canvas.theme.gold, canvas.em * 0.22);
        slot = hasMarkColumns(rules_) ? slot : inset(ring, canvas.em * 0.2);
    }
    if (hasMarkColumns(rules_)) {
        drawTallyOf(canvas, takeLeft(slot, slot.width() / 2), *marks_, memo::Mark::Black);
        drawTallyOf(canvas, slot, *marks_, memo::Mark::White);
    } else if (isCounted) {
        drawMarkCluster(canvas, inset(slot, height() * 0.04), *marks_);
    }
}

/// Its part of the line that runs from one row to the other, past any between them.
void RowStrip::paintJoin(Canvas& canvas) const {
    const auto [upper, lower] = *joined_;
    if (row_ < upper || row_ > lower) {
        return;
    }
    const QPointF middle(columns_.label - canvas.em * 0.2, height() / 2.0);
    canvas.setPen(QPen(canvas.theme.gold, canvas.em * 0.3));
    canvas.drawLine(QPointF(middle.x(), row_ == upper ? middle.y() : 0),
                    QPointF(middle.x(), row_ == lower ? middle.y() : height()));
    if (cited_) {
        canvas.disc(squareAt(middle, canvas.em * 0.7), canvas.theme.gold);
    }
}

void RowStrip::paintBackground(Canvas& canvas) const {
    const Theme& theme = canvas.theme;
    const bool round = rules_.board == memo::Board::Colours;
    const qreal radius = height() * (round ? 0.5 : 0.2);
    if (open_) {
        canvas.box(rect(), radius, theme.accentTint, round ? theme.accent : QColor(), canvas.em * 0.11);
    } else if (faulty_) { // The broken outline tells it from a cited row without the help of colour.
        drawDashedBox(canvas, rect(), radius, theme.badTint, theme.bad);
    } else if (isGhost_) {
        canvas.box(rect().adjusted(0, 0, -qRound(columns_.slot), 0), radius, theme.accentTint);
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
    if (isGhost_) {
        canvas.icon(squareAt(label.center(), canvas.em * 1.1), Icon::Arrow, theme.accent);
    } else if (!canvas.display.presenting && (row_ != secretRow || label.width() > canvas.em * 2.5)) {
        canvas.text(
            label, title(),
            {canvas.em * (row_ == secretRow ? 0.85 : 1.05), ink, open_ ? QFont::Bold : QFont::Medium});
    } else if (row_ == secretRow) {
        canvas.icon(squareAt(label.center(), canvas.em * 1.1), Icon::Lock, ink);
    } else {
        canvas.glyph(inset(label, -canvas.em * 0.2), title(),
                     {canvas.em * 1.1, ink, open_ ? QFont::Bold : QFont::Medium});
    }
    if (marks_) {
        paintMarks(canvas);
    }
    if (joined_) {
        paintJoin(canvas);
    }
}

} // namespace guesswork::ui
