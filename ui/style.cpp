#include "ui/style.h"

#include "ui/canvas.h"
#include "ui/widgets/reader_events.h"
#include "ui/widgets/roles.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QPushButton>
#include <QStyleOption>
#include <QTableView>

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

bool isTable(const QWidget* widget) {
    return qobject_cast<const QTableView*>(widget) != nullptr;
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

void Style::install() {
    installRoles();
    filterReaderEvents();
    QApplication::setStyle(new Style);
    QFont font = QApplication::font();
    font.setFamilies({QStringLiteral("Inter"), font.family()});
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QApplication::setFont(font);
}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // Qt stops a window's font and palette at the edge of its menus and dialogs.
    const bool popsUp = qobject_cast<QMenu*>(widget) != nullptr || qobject_cast<QDialog*>(widget) != nullptr;
    if (popsUp && widget->parentWidget() != nullptr) {
        widget->setAttribute(Qt::WA_WindowPropagation);
        widget->setFont(widget->parentWidget()->font());
        widget->setPalette(widget->parentWidget()->palette());
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option != nullptr ? option->fontMetrics.height() : 0;
    switch (type) {
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool separator = item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator;
        return separator ? size : QSize(size.width() + line, line * 9 / 5);
    }
    case CT_PushButton: return {std::max(contents.width() + line * 3 / 2, line * 4), line * 2};
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit: return {size.width() + line / 2, line * 9 / 5};
    default: return size;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    if (widget != nullptr) {
        switch (metric) {
        case PM_LayoutLeftMargin:
        case PM_LayoutTopMargin:
        case PM_LayoutRightMargin:
        case PM_LayoutBottomMargin: return widget->isWindow() ? qRound(em(widget) * 1.2) : 0;
        case PM_LayoutHorizontalSpacing:
        case PM_LayoutVerticalSpacing: return qRound(em(widget) * 0.6);
        case PM_DefaultFrameWidth:
            if (isTable(widget)) { // Room for the focus ring.
                return std::max(2, qRound(em(widget) * 0.16));
            }
            break;
        default: break;
        }
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_LineEdit_PasswordMaskDelay: // Not even the last letter of a secret may show.
    case SH_Widget_Animation_Duration:  // Only the picture moves, and that can be turned off.
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Theme& theme = themeOf(option);
    const qreal radius = option->fontMetrics.height() * 0.45;
    const bool focused = option->state.testFlag(State_HasFocus);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);

    if (element == PE_PanelButtonCommand) {
        const QColor fill = isDefaultButton(option) ? theme.accent : theme.key;
        const qreal pressed = option->state.testFlag(State_Sunken) ? 0.15 : 0;
        drawBox(painter, option->rect, radius, blend(fill, theme.ink, pressed),
                QPen(isDefaultButton(option) ? theme.accent : theme.line, 1));
        drawFocusRing(option, painter, radius);
    } else if (element == PE_Frame && isTable(widget)) {
        drawBox(painter, option->rect, 2, theme.card, QPen(theme.line, 1));
        drawFocusRing(option, painter, 2);
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        drawBox(painter, option->rect, std::min(radius, option->rect.height() / 5.0), theme.card,
                focused ? QPen(theme.accent, 2) : QPen(theme.line, 1.5));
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
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox) {
        drawFocusRing(option, painter, 3);
    }
}

} // namespace guesswork::ui
