#include "ui/memo/parts/cell.h"

#include "ui/memo/parts/ghost_art.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/pegs/symbol_art.h"

namespace guesswork::ui {

Cell::Cell(int place, QWidget* parent) : Pressable(parent), place_(place) {}

void Cell::setFace(const Face& face, const memo::Rules& rules) {
    if (face != face_ || rules != rules_) {
        update();
    }
    face_ = face;
    rules_ = rules;
    const bool live = face.role == Role::Open || face.role == Role::Key;
    setFocusPolicy(live ? Qt::TabFocus : Qt::NoFocus);
    setCursor(live ? Qt::PointingHandCursor : Qt::ArrowCursor);

    QString name = face.role == Role::Key ? contents() : tr("Place %1: %2").arg(place_ + 1).arg(contents());
    if (face.repeated) {
        name = tr("%1, repeated").arg(name);
    }
    setAccessibleName(face.crossed ? tr("%1, crossed out").arg(name) : name);
}

QString Cell::contents() const {
    if (face_.symbol) {
        return PegText::name(*face_.symbol, rules_);
    }
    return face_.masked || face_.role == Role::Covered ? tr("hidden") : tr("empty");
}

void Cell::paintEmpty(Canvas& canvas, const QRectF& body) const {
    const Theme& theme = canvas.theme;
    const bool open = face_.role == Role::Open;
    const qreal radius = isRound() ? body.height() / 2 : body.height() * 0.16;
    if (face_.ghost) {
        canvas.glyph(body, QStringLiteral("?"), {body.height() * 0.5, theme.accent, QFont::Bold});
    } else if (face_.masked || face_.role == Role::Covered) {
        canvas.box(body, radius, theme.cover);
        if (face_.masked) {
            canvas.disc(squareAt(body.center(), body.height() * 0.28), theme.onCover);
        } else {
            canvas.glyph(body, QStringLiteral("?"), {body.height() * 0.56, theme.onCover, QFont::Bold});
        }
    } else if (isRound()) {
        const QColor fill = open ? touched(theme.card) : theme.hollow;
        stamp(canvas, body, QStringLiteral("hole %1 %2").arg(open).arg(fill.rgba()),
              [&](Canvas& blank, const QRectF& square) {
                  blank.disc(inset(square, square.width() * (open ? 0.12 : 0.22)), fill, theme.line,
                             std::max(1.2, square.width() * 0.035));
              });
    } else {
        canvas.box(body, radius, open ? touched(theme.key) : theme.hollow,
                   blend(theme.line, theme.card, open ? 0 : 0.4));
    }
}

void Cell::paintRing(Canvas& canvas, const QRectF& body) const {
    const Theme& theme = canvas.theme;
    const qreal width = std::max(2.0, body.height() * 0.06);
    const bool filled = face_.symbol || face_.masked;
    QRectF ring = body;
    if (isRound()) {
        ring = filled ? inset(body, -body.width() * 0.085) : inset(body, body.width() * 0.12);
    }
    const bool shaped = face_.symbol && canvas.display.pegShapes; // A circle would cut its corners.
    const qreal radius = isRound() && !shaped ? ring.height() / 2 : ring.height() * 0.16;
    const bool hovered = face_.role == Role::Key && looksHovered();
    if (face_.repeated || face_.atCursor || hovered) {
        canvas.box(ring, radius, Qt::transparent,
                   face_.repeated && !face_.atCursor ? theme.bad : theme.accent, width);
    }
    if (hasFocus()) {
        canvas.box(rect(), height() * 0.16, Qt::transparent, theme.ink, width);
    }
    if (face_.repeated) {
        const qreal side =
            std::max(canvas.em * (canvas.display.presenting ? 1.1 : 0.75), body.height() * 0.38);
        const QRectF badge(QPointF(std::min<qreal>(this->width(), ring.right() + width) - side, 0),
                           QSizeF(side, side));
        canvas.disc(badge, theme.bad, theme.card);
        canvas.glyph(badge, QStringLiteral("!"), {side * 0.78, theme.card, QFont::Black});
    }
}

void Cell::paintSymbol(Canvas& canvas, const QRectF& body, memo::Symbol symbol) const {
    if (face_.mark) {
        drawMarkedSymbol(canvas, body, symbol, *face_.mark, rules_);
        return;
    }
    const qreal strength = face_.ghost ? 0.7 : 0.45;
    canvas.setOpacity((face_.crossed || face_.ghost) && !canvas.display.presenting ? strength : 1);
    drawSymbol(canvas, body, symbol, rules_);
    canvas.setOpacity(1);
    if (face_.crossed) {
        drawCrossing(canvas, body);
    }
}

QRectF Cell::paintHalo(Canvas& canvas, const QRectF& body, qreal side) const {
    const qreal roundness = isRound() ? 0.5 : 0.2;
    const QRectF inside = inset(body, side * 0.05);
    canvas.box(squareAt(body.center(), side), side * roundness,
               face_.missed ? canvas.theme.bad : canvas.theme.gold);
    canvas.box(inset(inside, -side * 0.03), side * roundness, canvas.theme.card);
    return inside;
}

void Cell::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    // A mark by position needs room at the right, so a digit's box is then square too.
    const bool isSquare =
        isRound() || (rules_.marking == memo::Marking::Positions && face_.role != Role::Key);
    const qreal side =
        face_.role == Role::Key
            ? squareIn(rect()).width()
            : std::min(qreal(height()), width() / (rules_.marking == memo::Marking::Positions ? 1.3 : 1));
    QRectF body = isSquare ? squareAt(QRectF(rect()).center(), side * (looksDown() ? 0.8 : 0.85))
                           : QRectF(inset(rect(), std::max(1.0, height() * 0.045)).toRect());
    const bool hasHalo = face_.ringed || face_.missed;
    if (face_.ghost) {
        drawDashedBox(canvas, body, body.height() * (isRound() ? 0.5 : 0.16), canvas.theme.card,
                      canvas.theme.accent);
        body = inset(body, body.height() * 0.1);
    } else if (hasHalo && isSquare) {
        body = paintHalo(canvas, body, side);
    }
    face_.symbol ? paintSymbol(canvas, body, *face_.symbol) : paintEmpty(canvas, body);
    if (hasHalo && !isSquare) {
        canvas.box(rect(), height() * 0.2, Qt::transparent,
                   face_.missed ? canvas.theme.bad : canvas.theme.gold, canvas.em * 0.22);
    }
    paintRing(canvas, body);
}

} // namespace guesswork::ui
