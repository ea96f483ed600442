#include "ui/painting/canvas.h"
#include "ui/widgets/style.h"

#include <QMenu>
#include <QPushButton>
#include <QStyleOption>

namespace guesswork::ui {
namespace {

bool isDefaultButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

void drawBox(QPainter* painter, const QRectF& rect, qreal radius, const QColor& fill, const QPen& outline) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(outline);
    painter->setBrush(fill);
    painter->drawRoundedRect(inset(rect, outline.widthF() / 2), radius, radius);
    painter->restore();
}

void drawSign(QPainter* painter, const QRectF& rect, Icon icon, const QColor& colour) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    drawIcon(*painter, rect, icon, colour);
    painter->restore();
}

const Theme& themeOf(const QStyleOption* option) {
    return isDark(option->palette) ? darkTheme() : lightTheme();
}

/// As on the boards: at the edge of a plain control, and just inside a filled one.
void drawFocusRing(const QStyleOption* option, QPainter* painter, qreal radius) {
    if (option->state.testFlag(QStyle::State_HasFocus)) {
        const qreal width = std::max(2.0, option->fontMetrics.height() * 0.13);
        const bool filled = isDefaultButton(option);
        drawBox(painter, inset(option->rect, filled ? width : 0), filled ? radius * 0.7 : radius,
                Qt::transparent, QPen(filled ? themeOf(option).onAccent : themeOf(option).accent, width));
    }
}

/// What text, a number or a choice stands in.
void drawField(const QStyleOption* option, QPainter* painter) {
    const Theme& theme = themeOf(option);
    const bool focused = option->state.testFlag(QStyle::State_HasFocus);
    drawBox(painter, option->rect, std::min(option->fontMetrics.height() * 0.45, option->rect.height() / 5.0),
            theme.card, focused ? QPen(theme.accent, 2) : QPen(theme.line, 1.5));
}

void drawTickBox(const QStyleOption* option, QPainter* painter) {
    const Theme& theme = themeOf(option);
    const QRectF box = inset(squareIn(option->rect), 1);
    drawBox(painter, box, box.width() * 0.2, theme.card, QPen(theme.softInk, 1.5));
    if (option->state.testFlag(QStyle::State_On)) {
        drawSign(painter, inset(box, box.width() * 0.2), Icon::Tick, theme.accent);
    }
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Theme& theme = themeOf(option);
    const qreal radius = option->fontMetrics.height() * 0.45;

    if (element == PE_PanelButtonCommand) {
        const QColor fill = isDefaultButton(option) ? theme.accent : theme.key;
        const qreal pressed = option->state.testFlag(State_Sunken) ? 0.15 : 0;
        drawBox(painter, option->rect, radius, blend(fill, theme.ink, pressed),
                QPen(isDefaultButton(option) ? theme.accent : theme.line, 1));
        drawFocusRing(option, painter, radius);
    } else if (element == PE_Frame && scrolls(widget)) {
        drawBox(painter, option->rect, 2, theme.card, QPen(theme.line, 1));
        drawFocusRing(option, painter, 2);
    } else if (element == PE_PanelLineEdit && hasFrame(option)) {
        drawField(option, painter);
    } else if (element == PE_IndicatorArrowRight && qobject_cast<const QMenu*>(widget) != nullptr) {
        const qreal side = option->fontMetrics.height() * 0.55;
        drawSign(painter, squareAt(QRectF(option->rect).center() - QPointF(side / 3, 0), side),
                 Icon::ChevronRight, option->palette.windowText().color());
    } else if (element == PE_IndicatorCheckBox) {
        drawTickBox(option, painter);
    } else if (element == PE_FrameMenu || (element == PE_Frame && isChoiceList(widget))) {
        drawBox(painter, option->rect, 0, Qt::transparent, QPen(blend(theme.line, theme.ink, 0.25), 1));
    } else if (element != PE_FrameFocusRect || qobject_cast<const QPushButton*>(widget) == nullptr) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    if (element == CE_PushButtonLabel && isDefaultButton(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const auto sign = [&](SubControl part, Icon icon, bool usable) {
        const Theme& theme = themeOf(option);
        const QRectF room = subControlRect(control, option, part, widget);
        drawSign(painter, squareAt(room.center(), option->fontMetrics.height() * 0.6), icon,
                 usable && option->state.testFlag(State_Enabled) ? theme.ink : theme.line);
    };
    if (control == CC_ComboBox) {
        drawField(option, painter);
        sign(SC_ComboBoxArrow, Icon::Chevron, true);
    } else if (const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawField(option, painter);
        sign(SC_SpinBoxDown, Icon::Minus, spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
        sign(SC_SpinBoxUp, Icon::Plus, spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace guesswork::ui
