#include "ui/widgets/button.h"

#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QActionGroup>
#include <QMenu>

#include <utility>

namespace guesswork::ui {
namespace {

constexpr qreal padding = 0.95; // These four are in em.
constexpr qreal chevronRoom = 1.0;
constexpr qreal badgeRoom = 1.5;
constexpr qreal usualHeight = 2.4;

} // namespace

Button::Button(const char* name, Look look, QWidget* parent) : Pressable(parent), look_(look) {
    setObjectName(QLatin1String(name));
    setCheckable(look != Look::Plain && look != Look::Primary);
    if (look == Look::TickBox) {
        badge_ = [this](Canvas& canvas, const QRectF& rect) { paintTickBox(canvas, rect); };
    } else if (look == Look::Tab) {
        setRole(*this, QAccessible::PageTab);
        connect(this, &Button::toggled, this, [this] {
            QAccessibleEvent event(this, QAccessible::Selection);
            QAccessible::updateAccessibility(&event);
        });
    }
}

void Button::setCaption(const QString& caption) {
    if (caption != accessibleName() || caption != caption_) {
        caption_ = caption;
        setAccessibleName(caption);
        update();
    }
}

void Button::setTickingCaption(const QString& caption) {
    if (hasFocus()) {
        caption_ = caption;
        update();
    } else {
        setCaption(caption);
    }
}

void Button::setLook(Look look) {
    if (std::exchange(look_, look) != look) {
        update();
    }
}

void Button::setMenu(std::function<void(QMenu&)> fill) {
    hasMenu_ = true;
    setRole(*this, QAccessible::ButtonMenu);
    connect(this, &Button::clicked, this, [this, fill = std::move(fill)] {
        auto* menu = new QMenu(this);
        connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
        // While a menu is open, Qt does not repaint a button that the pointer leaves.
        connect(menu, &QMenu::aboutToHide, this, qOverload<>(&QWidget::update));
        fill(*menu);
        menu->ensurePolished();
        const int overhang = mapTo(window(), QPoint(menu->sizeHint().width(), 0)).x() - window()->width();
        menu->popup(mapToGlobal(QPoint(overhang > 0 ? width() - menu->sizeHint().width() : 0, height() + 2)));
    });
}

QSize Button::sizeHint() const {
    const TextStyle style = captionStyle();
    const qreal caption = textWidth(sizedFont(font(), style.size, style.weight), caption_);
    const qreal around = 2 * padding + (hasMenu_ ? chevronRoom : 0) + (badge_ ? badgeRoom : 0);
    return QSizeF(sign_ ? em(this) * 2.8 : caption + around * em(this) + 1, usualHeight * em(this)).toSize();
}

bool Button::isFilled() const {
    return isEnabled() && !sign_ &&
           (look_ == Look::Primary ||
            ((look_ == Look::Segment || look_ == Look::Switch || look_ == Look::Part) && isChecked()));
}

TextStyle Button::captionStyle() const {
    const Theme& theme = themeOf(this);
    if (look_ == Look::Tab) {
        return {em(this) * 1.15, isChecked() ? theme.ink : theme.softInk, QFont::Medium};
    }
    const QColor ink = isEnabled() ? theme.ink : theme.softInk;
    return {em(this), isFilled() ? theme.onAccent : ink, QFont::Medium};
}

void Button::paintBody(Canvas& canvas) const {
    const Theme& theme = canvas.theme;
    const qreal radius = look_ == Look::Part ? height() / 2.0 : canvas.em * 0.55;
    if (look_ == Look::Tab) {
        canvas.box(inset(rect(), canvas.em * 0.3), radius, touched(theme.card));
        if (isChecked()) {
            const qreal thick = canvas.em * 0.28;
            canvas.box({canvas.em * 0.4, height() - thick, width() - canvas.em * 0.8, thick}, thick / 2,
                       theme.accent);
        }
    } else if (look_ == Look::Part) {
        canvas.box(rect(), radius, isFilled() ? theme.ink : touched(theme.key));
    } else if (isFilled()) {
        canvas.box(rect(), radius, look_ == Look::Switch ? theme.ink : touched(theme.accent));
    } else {
        canvas.box(rect(), radius, isEnabled() ? touched(theme.key) : theme.card, theme.line);
    }
    if (hasFocus()) {
        canvas.box(inset(rect(), isFilled() ? canvas.em * 0.16 : 0), radius * (isFilled() ? 0.75 : 1),
                   Qt::transparent, isFilled() ? theme.onAccent : theme.accent, canvas.em * 0.16);
    }
}

void Button::paintTickBox(Canvas& canvas, const QRectF& rect) const {
    const Theme& theme = canvas.theme;
    const QRectF box = inset(rect, canvas.em * 0.15);
    canvas.box(box, canvas.em * 0.25, isChecked() ? theme.accent : theme.card,
               isChecked() ? theme.accent : theme.softInk, canvas.em * 0.1);
    if (isChecked()) {
        canvas.icon(inset(box, canvas.em * 0.2), Icon::Tick, theme.onAccent);
    }
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    paintBody(canvas);
    TextStyle style = captionStyle();
    if (!isEnabled()) {
        style.colour = canvas.faded(style.colour, canvas.theme.card);
    }
    if (height() > canvas.em * usualHeight * 1.08) { // There is room for a second line.
        style.flags |= Qt::TextWordWrap;
    }
    const qreal middle = height() / 2.0;
    if (sign_) {
        const qreal side = squareIn(rect()).width();
        canvas.icon(squareAt(QRectF(rect()).center(), side * 0.48), *sign_, style.colour);
        return;
    }
    // A squeezed button gives up its padding before its text gets smaller.
    const qreal margin = std::clamp(padding * canvas.em - (sizeHint().width() - width()) / 2.0,
                                    canvas.em * 0.4, padding * canvas.em);
    QRectF room = QRectF(rect()).adjusted(margin, 0, -margin, 0);
    if (hasMenu_) {
        canvas.icon(squareAt({room.right() - canvas.em * 0.2, middle}, canvas.em * 0.7), Icon::Chevron,
                    style.colour);
        room.adjust(0, 0, -chevronRoom * canvas.em, 0);
    }
    if (badge_) {
        badge_(canvas, squareAt({room.left() + canvas.em * 0.4, middle}, canvas.em * 1.45));
        room.adjust(badgeRoom * canvas.em, 0, 0, 0);
    }
    canvas.text(room, caption_, style);
}

void Button::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!ignoresDoubleClicks_) {
        Pressable::mouseDoubleClickEvent(event);
    }
}

QAction* addChoice(QMenu& menu, const QString& text, bool current, const std::function<void()>& choose) {
    QAction* action = menu.addAction(withoutMnemonic(text));
    action->setCheckable(true);
    action->setChecked(current);
    action->setActionGroup(new QActionGroup(action)); // Draws it as a radio button, not as a tick box.
    if (!current) {
        QObject::connect(action, &QAction::triggered, &menu, choose);
    }
    return action;
}

void addSwitch(QMenu& menu, const QString& text, bool on, const std::function<void(bool)>& set) {
    QAction* item = menu.addAction(text, &menu, [on, set] { set(!on); });
    item->setCheckable(true);
    item->setChecked(on);
}

} // namespace guesswork::ui
