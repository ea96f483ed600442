#include "ui/style.h"

#include "ui/canvas.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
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

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

void Style::install() {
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
        default: break;
        }
    }
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returned) const {
    switch (hint) {
    case SH_LineEdit_PasswordMaskDelay: // Not even the last letter of a secret may show.
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Theme& theme = isDark(option->palette) ? darkTheme() : lightTheme();
    const qreal radius = option->fontMetrics.height() * 0.45;
    const bool focused = option->state.testFlag(State_HasFocus);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);

    if (element == PE_PanelButtonCommand) {
        const QColor fill = isDefaultButton(option) ? theme.accent : theme.key;
        const qreal pressed = option->state.testFlag(State_Sunken) ? 0.15 : 0;
        drawBox(painter, option->rect, radius, blend(fill, theme.ink, pressed),
                QPen(isDefaultButton(option) ? theme.accent : theme.line, 1));
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        drawBox(painter, option->rect, std::min(radius, option->rect.height() / 5.0), theme.card,
                focused ? QPen(theme.accent, 2) : QPen(theme.line, 1.5));
    } else {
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

} // namespace guesswork::ui
