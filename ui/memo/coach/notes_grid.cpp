#include "ui/memo/coach/notes_grid.h"

#include "ui/memo/parts/ghost_art.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/memo/parts/spotlight.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/arrow_group.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"

#include <QKeyEvent>
#include <QPainterPath>

#include <algorithm>

namespace guesswork::ui {

/// One statement of the notes. A press crosses it out, then ticks it, then clears it.
class NoteCell : public Pressable {
public:
    enum class Ring { None, Hint, Praise, Doubt };
    struct Look {
        bool ticked = false;
        bool crossed = false;
        Ring ring = Ring::None;
        bool supposed = false; ///< It holds only inside the hint's supposition.
        QString copies = {};   ///< How often the symbol occurs, where the boxes cannot show that.

        bool operator==(const Look&) const = default;
    };

    NoteCell(const proof::Fact& fact, const memo::Rules& rules, NotesGrid* grid)
        : Pressable(grid), statement(fact), rules_(rules) {
        setObjectName(QStringLiteral("note%1").arg(fact.symbol) +
                      (fact.place ? QStringLiteral(".%1").arg(*fact.place + 1) : QString()));
        setContextMenuPolicy(Qt::CustomContextMenu);
        connect(this, &NoteCell::clicked, grid, [this, grid] { Q_EMIT grid->pressed(statement); });
        connect(this, &NoteCell::customContextMenuRequested, this, [this] { erase(); });
    }

    void setLook(const Look& look) {
        if (std::exchange(look_, look) != look) {
            update();
        }
        const QString symbol = PegText::name(statement.symbol, rules_);
        const QString name = statement.place
                                 ? NotesGrid::tr("%1 in place %2").arg(symbol).arg(*statement.place + 1)
                                 : NotesGrid::tr("%1 in the secret").arg(symbol);
        if (look.ticked || look.crossed) {
            setAccessibleName((look.ticked ? NotesGrid::tr("%1: yes") : NotesGrid::tr("%1: no")).arg(name));
        } else {
            setAccessibleName(name);
        }
        if (look.ring == Ring::Doubt) {
            setAccessibleName(NotesGrid::tr("%1, with a red ring").arg(accessibleName()));
        }
        setAccessibleDescription(look.copies);
    }

    const proof::Fact statement;

protected:
    [[nodiscard]] bool takesEnter() const override { return false; }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
            erase();
        } else if (event->key() == Qt::Key_X) {
            click();
        } else {
            Pressable::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        const QRectF body = inset(rect(), std::max(1.0, canvas.em * 0.1));
        statement.place ? paintBox(canvas, body) : paintSymbol(canvas, squareIn(body));
        if (look_.ring != Ring::None) {
            const std::array colours{canvas.theme.gold, canvas.theme.good, canvas.theme.bad};
            // The focus would not show on a dark ring, so that leaves it the edge.
            const QRectF ring = inset(rect(), look_.ring == Ring::Hint ? 0 : canvas.em * 0.14);
            canvas.box(ring, canvas.em * 0.4, Qt::transparent, colours.at(static_cast<int>(look_.ring) - 1),
                       canvas.em * 0.22);
        } else if (look_.supposed && !statement.place) {
            drawDashedBox(canvas, rect(), canvas.em * 0.4, Qt::transparent, canvas.theme.accent);
        }
        if (hasFocus()) {
            canvas.box(rect(), canvas.em * 0.4, Qt::transparent, canvas.theme.ink, canvas.em * 0.16);
        }
    }

private:
    void erase() { Q_EMIT static_cast<NotesGrid*>(parent())->commanded(command::EraseNotes{{statement}}); }

    void paintBox(Canvas& canvas, const QRectF& body) const {
        const Theme& theme = canvas.theme;
        QColor fill = look_.crossed ? theme.hollow : theme.key;
        if (look_.ticked || look_.supposed) {
            fill = look_.supposed ? theme.accentTint : theme.goodTint;
        }
        if (look_.supposed) {
            drawDashedBox(canvas, body, canvas.em * 0.32, touched(fill), theme.accent);
        } else {
            canvas.box(body, canvas.em * 0.32, touched(fill), theme.line);
        }
        if (look_.ticked || look_.crossed) {
            const QColor ink = look_.ticked ? theme.good : theme.softInk;
            canvas.icon(squareAt(body.center(), squareIn(body).width() * (look_.ticked ? 0.62 : 0.46)),
                        look_.ticked ? Icon::Tick : Icon::Cross, look_.supposed ? theme.accent : ink);
        }
    }

    void paintSymbol(Canvas& canvas, const QRectF& square) const {
        canvas.setOpacity(look_.crossed && !canvas.display.presenting ? 0.45 : 1);
        drawSymbol(canvas, square, statement.symbol, rules_);
        canvas.setOpacity(1);
        QRectF tag(0, 0, std::min<qreal>(width(), canvas.em * 1.9), canvas.em * 1.15);
        tag.moveBottomRight({std::min<qreal>(width(), square.right() + canvas.em), qreal(height())});
        const bool hidesLetter = canvas.display.presenting && tag.contains(square.center());
        if (look_.crossed) {
            drawCrossing(canvas, square);
        } else if (!look_.copies.isEmpty() && !hidesLetter) {
            canvas.box(tag, tag.height() / 2, canvas.theme.card, canvas.theme.softInk);
            canvas.glyph(tag, look_.copies, {canvas.em * 0.85, canvas.theme.ink, QFont::Bold});
        } else if (look_.ticked) {
            const qreal side = square.width() * 0.46;
            const QRectF badge(square.bottomRight() - QPointF(side, side) * 0.9, QSizeF(side, side));
            canvas.disc(badge, canvas.theme.good, canvas.theme.card);
            canvas.icon(inset(badge, side * 0.22), Icon::Tick, canvas.theme.card);
        }
    }

    memo::Rules rules_;
    Look look_;
};

namespace {

constexpr qreal lowestBox = 1.6; // These are in em.
constexpr qreal lowestPresentedBox = 1.9;
constexpr qreal highestBox = 2.7;
constexpr qreal notesMargin = 0.35;
constexpr qreal highestPuzzleBox = 4;

NoteCell::Ring ringFor(const proof::Fact& statement, const Spotlight& light) {
    const auto isAmong = [&statement](const std::vector<proof::Fact>& facts) {
        return std::ranges::any_of(facts, [&statement](const proof::Fact& fact) {
            return fact.symbol == statement.symbol && fact.place == statement.place;
        });
    };
    if (isAmong(light.doubted) ||
        (statement.place && light.miss == proof::Pointing{statement.symbol, statement.place})) {
        return NoteCell::Ring::Doubt;
    }
    if (isAmong(light.praised)) {
        return NoteCell::Ring::Praise;
    }
    return isAmong(light.boxes) ? NoteCell::Ring::Hint : NoteCell::Ring::None;
}

/// "×2", "≥2" or "≤1". Empty if the ticks and crosses say as much.
QString copiesText(int symbol, const proof::Notes& notes, const memo::Rules& rules) {
    const Range copies = notes.copiesOf(symbol);
    int places = 0;
    for (int place = 0; place < rules.pegs; ++place) {
        places += notes.knows(proof::Fact::at(symbol, place).denied()) ? 0 : 1;
    }
    if (!rules.repeats || (copies.least < 2 && copies.most == places)) {
        return {};
    }
    if (copies.least == copies.most) {
        return QStringLiteral("×%1").arg(copies.least);
    }
    if (copies.most == places) {
        return QStringLiteral("≥%1").arg(copies.least);
    }
    return copies.least == 0 ? QStringLiteral("≤%1").arg(copies.most)
                             : QStringLiteral("%1–%2").arg(copies.least).arg(copies.most);
}

void drawUndoArrow(Canvas& canvas, const QRectF& square) {
    const auto at = [&square](qreal x, qreal y) { return square.topLeft() + QPointF(x, y) * square.width(); };
    QPainterPath arrow(at(0.42, 0.2));
    arrow.lineTo(at(0.22, 0.39));
    arrow.lineTo(at(0.42, 0.58));
    arrow.moveTo(at(0.22, 0.39));
    arrow.cubicTo(at(1, 0.3), at(0.95, 0.85), at(0.45, 0.82));
    canvas.strokePath(arrow, roundPen(canvas.theme.ink, square.width() * 0.09));
}

} // namespace

NotesGrid::NotesGrid(QWidget* parent)
    : Panel(parent), arrows_(new ArrowGroup(this)),
      title_(new Label("notesTitle", 1.15, QFont::DemiBold, this)),
      undo_(new Button("undoNote", Button::Look::Plain, this)),
      clear_(new Button("clearNotes", Button::Look::Plain, this)) {
    setObjectName("notes");
    title_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    undo_->setBadge(drawUndoArrow);
    connect(undo_, &Button::clicked, this, [this] { Q_EMIT commanded(command::UndoNote()); });
    connect(clear_, &Button::clicked, this, [this] { Q_EMIT commanded(command::ClearNotes()); });
}

void NotesGrid::rebuild() {
    qDeleteAll(std::exchange(cells_, {}));
    for (const proof::Fact& statement : proof::allStatements(rules_)) {
        if (statement.copies == 1) {
            cells_ << new NoteCell(statement, rules_, this);
            cells_.back()->show();
        }
    }
    arrows_->setMembers({cells_.begin(), cells_.end()});
    update();
}

void NotesGrid::showBoard(const MemoBoardView& board) {
    if (std::exchange(rules_, board.rules()) != board.rules() || cells_.isEmpty()) {
        rebuild();
    }
    setAccessibleName(tr("My notes"));
    title_->say({accessibleName()});
    clear_->setCaption(tr("Rub out"));
    title_->setVisible(!isPresented(this));
    clear_->setVisible(!isPresented(this));
    clear_->setEnabled(board.notes != board.givenNotes);
    undo_->setCaption(isPresented(this) ? QString() : tr("Undo")); // There it has only the grid's corner.
    undo_->setAccessibleName(tr("Undo"));
    undo_->setEnabled(board.canUndoNote);
    rearrange();
    const Spotlight light = Spotlight::of(board);
    const proof::Notes shown = light.pretended.value_or(board.notes);
    for (NoteCell* cell : std::as_const(cells_)) {
        const proof::Fact& fact = cell->statement;
        cell->setLook({shown.knows(fact), shown.knows(fact.denied()), ringFor(fact, light),
                       board.notes.isOpen(fact) && !shown.isOpen(fact),
                       fact.place ? QString() : copiesText(fact.symbol, shown, rules_)});
    }
}

void NotesGrid::focusGrid() {
    arrows_->focus();
}

qreal NotesGrid::frameHeight() const {
    return em(this) *
           ((isPresented(this) ? 0 : 2.1) + 2 * notesMargin); // A room needs large boxes more than a title.
}

bool NotesGrid::isUpright(qreal height) const {
    const qreal lowest = em(this) * (isPresented(this) ? lowestPresentedBox : lowestBox);
    return height - frameHeight() + 1 >= lowest * (rules_.symbols + 1) || rules_.symbols <= rules_.pegs;
}

qreal NotesGrid::bestHeight(qreal width, qreal most) const {
    const qreal side = isUpright(most) ? em(this) * highestBox
                                       : std::min(em(this) * highestBox, width * 1.1 / (rules_.symbols + 1));
    const int lines = (isUpright(most) ? rules_.symbols : rules_.pegs) + 1;
    const qreal least = isPresented(this) ? frameHeight() + em(this) * lowestPresentedBox * lines : 0;
    return std::max(least, std::min(most, frameHeight() + side * lines));
}

QRectF NotesGrid::boxOf(int symbol, int place) const {
    const qreal unit = em(this);
    QRectF area = inset(rect(), unit * notesMargin);
    takeTop(area, frameHeight() - 2 * unit * notesMargin);
    const bool upright = isUpright(height());
    const int columns = (upright ? rules_.pegs : rules_.symbols) + 1;
    const int lines = (upright ? rules_.symbols : rules_.pegs) + 1;
    const qreal wide = std::min(area.width() / columns, unit * 5.6);
    const qreal highest = std::clamp(wide * 1.3, unit * highestBox, unit * highestPuzzleBox);
    const QSizeF step(wide, std::min(area.height() / lines, highest));
    const QPointF corner = centred(area, {step.width() * columns, step.height() * lines}).topLeft();
    return {corner + QPointF(step.width() * ((upright ? place : symbol) + 1),
                             step.height() * ((upright ? symbol : place) + 1)),
            step};
}

void NotesGrid::arrange() {
    const qreal unit = em(this);
    const QRectF top(unit * 0.9, unit * notesMargin, width() - unit * (0.9 + notesMargin), unit * 1.9);
    placeInRow({title_, nullptr, undo_, clear_}, top, unit * 0.4);
    if (isPresented(this)) {
        place(undo_, centred(boxOf(-1, -1), QSizeF(2.3, 2.3) * unit));
    }
    for (NoteCell* cell : std::as_const(cells_)) {
        place(cell, boxOf(cell->statement.symbol, cell->statement.place.value_or(-1)));
    }
}

void NotesGrid::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    for (int place = 0; place < rules_.pegs; ++place) {
        // The place's number stands over a small row of holes, so that it is not taken for a digit of the
        // code.
        QRectF box = centred(boxOf(-1, place), QSizeF(4, 1.7) * canvas.em);
        const qreal step = std::min(box.width() * 0.86 / rules_.pegs, canvas.em * 0.55);
        QRectF holes = centred(takeBottom(box, step * 1.2), {step * rules_.pegs, step});
        canvas.glyph(box, QString::number(place + 1), {canvas.em * 0.9, canvas.theme.accent});
        for (int hole = 0; hole < rules_.pegs; ++hole) {
            canvas.disc(inset(takeLeft(holes, step), step * 0.1),
                        hole == place ? canvas.theme.accent : canvas.theme.line);
        }
    }
}

} // namespace guesswork::ui
