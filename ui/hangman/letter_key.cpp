#include "ui/hangman/letter_key.h"

#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/widgets/placing.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

namespace {

constexpr qreal cornerShare = 0.15;

} // namespace

LetterKey::LetterKey(char32_t character, QWidget* parent) : Pressable(parent), character_(character) {
    setObjectName(QStringLiteral("key") + toQString(character));
}

QString LetterKey::name() const {
    if (character_ == backspace) {
        return tr("Take back");
    }
    return character_ == U' ' ? tr("space") : toQString(character_);
}

void LetterKey::setState(State state, const QString& note, bool suggested) {
    if (state != state_ || suggested != suggested_ || note != accessibleDescription()) {
        update();
    }
    setAccessibleDescription(note);
    suggested_ = suggested;
    if (state != State::Idle) { // Every letter in a new size would slow a game's last move.
        smallLetter_ = !note.isEmpty();
    }
    if (state == State::Hit) {
        setAccessibleName(tr("%1, in the word").arg(name()));
    } else {
        setAccessibleName(state == State::Miss ? tr("%1, not in the word").arg(name()) : name());
    }
    setCursor(state == State::Open ? Qt::PointingHandCursor : Qt::ArrowCursor);
    state_ = state;
}

QColor LetterKey::paintBody(Canvas& canvas, const QRectF& face, qreal depth) const {
    const Theme& theme = canvas.theme;
    const qreal unit = std::min(width(), height());
    const qreal radius = unit * cornerShare;
    if (state_ == State::Open) {
        const QColor fill = touched(suggested_ ? theme.accent : theme.key);
        stamp(canvas, rect(), QStringLiteral("key %1 %2").arg(fill.rgba()).arg(face.top()),
              [&](Canvas& blank, const QRectF& whole) {
                  blank.box(whole.adjusted(0, depth, 0, 0), radius, theme.line);
                  blank.box(face, radius, fill, theme.line);
              });
        return suggested_ ? theme.onAccent : theme.ink;
    }
    if (state_ == State::Idle) {
        stamp(canvas, face, QStringLiteral("idle key"),
              [&](Canvas& blank, const QRectF& flat) { blank.box(flat, radius, theme.page, theme.line); });
        return canvas.faded(theme.softInk, theme.page);
    }
    const bool hit = state_ == State::Hit;
    const QColor ink = hit ? theme.good : theme.bad;
    const QColor tint = hit ? theme.goodTint : theme.badTint;
    canvas.box(face, radius, tint, blend(tint, ink, hit ? 0.7 : 0.15), hit ? std::max(1.5, unit * 0.03) : 1);
    canvas.icon(squareAt(face.topRight() + QPointF(-unit, unit) * 0.18, unit * 0.19),
                hit ? Icon::Tick : Icon::Cross, ink);
    return ink;
}

void LetterKey::paintCaption(Canvas& canvas, const QRectF& face, const QColor& ink) const {
    const qreal unit = std::min(width(), height());
    if (character_ == backspace) {
        canvas.icon(squareAt(face.center(), unit * 0.46), Icon::Backspace, ink);
    } else if (character_ == U' ') {
        if (canvas.display.presenting) { // The word would be small print.
            const QRectF sign = centred(face, QSizeF(0.5, 0.16) * unit).translated(0, unit * 0.1);
            canvas.setPen(roundPen(ink, unit * 0.05));
            canvas.drawPolyline(
                QPolygonF{sign.topLeft(), sign.bottomLeft(), sign.bottomRight(), sign.topRight()});
        } else {
            canvas.text(inset(face, unit * 0.08), name(), {unit * 0.26, ink});
        }
    } else {
        paintLetter(canvas, face, ink);
    }
}

void LetterKey::paintLetter(Canvas& canvas, const QRectF& face, const QColor& ink) const {
    const qreal unit = std::min(width(), height());
    const bool presenting = canvas.display.presenting;
    QRectF upper = face.adjusted(0, unit * 0.05, 0, -unit * 0.04);
    const QRectF lower = takeBottom(upper, presenting ? canvas.em * 1.15 : unit * 0.33);
    const qreal large = unit * (presenting ? 0.62 : 0.5);
    const qreal small = presenting ? std::min(large, upper.height() * 0.9) : unit * 0.46;
    const QString note = accessibleDescription();
    canvas.glyph(lower.adjusted(-unit * 0.06, 0, unit * 0.06, 0), note,
                 {unit * 0.25, suggested_ ? ink : canvas.theme.accent});
    stampGlyph(canvas, note.isEmpty() ? face : upper, name(),
               {smallLetter_ ? small : large, ink, QFont::DemiBold});
}

void LetterKey::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const qreal unit = std::min(width(), height());
    const qreal depth = std::round(unit * 0.05);
    // A key that can still be pressed stands up; the others lie flat.
    const bool raised = state_ == State::Open && !looksDown();
    const QRectF face = QRectF(rect()).adjusted(0, raised ? 0 : depth, 0, raised ? -depth : 0);
    paintCaption(canvas, face, paintBody(canvas, face, depth));
    if (hasFocus()) {
        canvas.box(face, unit * cornerShare, Qt::transparent,
                   suggested_ ? canvas.theme.ink : canvas.theme.accent, canvas.em * 0.2);
    }
}

} // namespace guesswork::ui
