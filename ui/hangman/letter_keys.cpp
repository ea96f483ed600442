#include "ui/hangman/letter_keys.h"

#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

constexpr qreal cornerShare = 0.15;

constexpr char32_t emptyPlace = U'\0';
constexpr int mostRows = 12;
constexpr qreal tallest = 1.08; // Of a key's width.

std::u32string layoutOf(const text::Alphabet& alphabet) {
    return alphabet.keysApart.empty() ? alphabet.keys : alphabet.keys + emptyPlace + alphabet.keysApart;
}

LetterKey::State stateOf(text::Key key, const hangman::View& view) {
    if (view.hits.find(key) != std::u32string::npos) {
        return LetterKey::State::Hit;
    }
    if (view.misses.find(key) != std::u32string::npos) {
        return LetterKey::State::Miss;
    }
    return view.outcome == Outcome::Playing ? LetterKey::State::Open : LetterKey::State::Idle;
}

} // namespace

LetterKey::LetterKey(char32_t character, QWidget* parent) : Pressable(parent), character_(character) {
    setObjectName(QStringLiteral("key") + toQString(character));
}

QString LetterKey::name() const {
    if (character_ == backspace) {
        return tr("Take back");
    }
    return character_ == U' ' ? tr("space") : caption_;
}

void LetterKey::setWriting(const text::Writing& writing) {
    caption_ = toQString(writing.shown(character_));
    isSmall_ = writing.lowerCase;
    if (isSmall_) {
        addSchoolFont();
    }
    update();
}

void LetterKey::setState(State state, const QString& note, bool suggested) {
    if (state != state_ || suggested != suggested_ || note != accessibleDescription()) {
        update();
    }
    setAccessibleDescription(note);
    suggested_ = suggested;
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
    if (isSmall_) {
        canvas.setFont(schoolFont(canvas.font(), caption_));
    }
    const qreal margin = name().size() > 2 ? face.width() * 0.055 : 0; // DZS needs all of its key.
    canvas.glyph((note.isEmpty() ? face : upper).adjusted(-margin, 0, margin, 0), name(),
                 {note.isEmpty() ? large : small, ink, presenting ? QFont::DemiBold : QFont::Medium});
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

LetterKeys::LetterKeys(QWidget* parent) : Panel(parent) {}

void LetterKeys::showForGuessing(const HangmanBoardView& board,
                                 const std::optional<solver::WordReasoning>& working,
                                 const std::u32string& begun) {
    setKeys(layoutOf(board.alphabet), board.alphabet.writing);
    const bool advised = board.reasoning && board.reasoning->advice;
    const solver::WordReasoning reasoning = working.value_or(solver::WordReasoning{});
    const std::map<text::Key, int> holding(reasoning.holding.begin(), reasoning.holding.end());
    for (LetterKey* key : std::as_const(keys_)) {
        const text::Key letter = key->character();
        const LetterKey::State state = stateOf(letter, *board.round);
        const bool shared = reasoning.wordsLeft > 0 && state == LetterKey::State::Open;
        key->setDiscreet(false);
        key->setState(state,
                      shared ? percent(holding.contains(letter) ? holding.at(letter) : 0, reasoning.wordsLeft)
                             : QString(),
                      begun.empty() ? advised && board.reasoning->advice->key == letter
                                    : begun.find(letter) != std::u32string::npos);
    }
}

void LetterKeys::showForWriting(const text::Alphabet& alphabet) {
    setKeys(layoutOf(alphabet) + alphabet.spellingKeys + U"-'. " + LetterKey::backspace, alphabet.writing);
    for (LetterKey* key : std::as_const(keys_)) {
        key->setState(LetterKey::State::Open);
        key->setDiscreet(isPresented(this));
    }
}

void LetterKeys::setKeys(const std::u32string& layout, const text::Writing& writing) {
    //: What a screen reader calls the keys of the alphabet
    setAccessibleName(tr("Letters"));
    if (layout == layout_ && writing == writing_) {
        return;
    }
    layout_ = layout;
    writing_ = writing;
    qDeleteAll(std::exchange(keys_, {}));
    for (const char32_t character : layout) {
        if (character != emptyPlace) {
            auto* key = new LetterKey(character, this);
            connect(key, &LetterKey::clicked, this, [this, character] { Q_EMIT pressed(character); });
            key->setWriting(writing);
            key->show();
            keys_ << key;
        }
    }
    arrange();
}

int LetterKeys::columnsFor(int rows) const {
    return std::max(1, (static_cast<int>(layout_.size()) + rows - 1) / rows);
}

int LetterKeys::bestRows(const QSizeF& room) const {
    const auto keySize = [&](int rows) {
        return std::min(room.width() / columnsFor(rows), room.height() / rows);
    };
    int best = 1;
    for (int rows = 2; rows <= mostRows; ++rows) {
        best = keySize(rows) > keySize(best) * 1.15 ? rows : best;
    }
    return best;
}

qreal LetterKeys::bestHeight(qreal width, qreal most) const {
    const int rows = bestRows({width, most});
    return std::min(most, rows * tallest * width / columnsFor(rows));
}

void LetterKeys::arrange() {
    const int rows = bestRows(size());
    const int columns = columnsFor(rows);
    const qreal gap = em(this) * (isPresented(this) ? 0.25 : 0.42);
    const QSizeF step((width() + gap) / columns, (height() + gap) / rows);
    auto key = keys_.cbegin();
    for (int index = 0; index < std::ssize(layout_); ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, static_cast<int>(layout_.size()) - row * columns);
        const int column = writing_.rightToLeft ? inRow - 1 - index % columns : index % columns;
        const QPointF corner((column + (columns - inRow) / 2.0) * step.width(), row * step.height());
        if (layout_[index] != emptyPlace) {
            place(*key++, {corner, step - QSizeF(gap, gap)});
        }
    }
}

void LetterKeys::moveFocus(int arrowKey) {
    const auto focused = std::ranges::find_if(keys_, &QWidget::hasFocus);
    qsizetype target = 0;
    if (focused != keys_.end()) {
        const int stride =
            arrowKey == Qt::Key_Up || arrowKey == Qt::Key_Down ? columnsFor(bestRows(size())) : 1;
        const bool goesBack =
            arrowKey == Qt::Key_Up || arrowKey == (writing_.rightToLeft ? Qt::Key_Right : Qt::Key_Left);
        target = focused - keys_.begin() + (goesBack ? -stride : stride);
    }
    if (target >= 0 && target < keys_.size()) {
        keys_[target]->setFocus();
    }
}

} // namespace guesswork::ui
