#include "ui/widgets/style.h"

#include "ui/painting/canvas.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/screen_reader.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStyleOption>
#include <QTableView>

namespace guesswork::ui {
namespace {

/// Between the edge of a field and its text.
int paddingOf(const QStyleOption* option) {
    return option->fontMetrics.height() * 2 / 5;
}

bool isTable(const QWidget* widget) {
    return qobject_cast<const QTableView*>(widget) != nullptr ||
           qobject_cast<const QListWidget*>(widget) != nullptr;
}

} // namespace

bool Style::hasFrame(const QStyleOption* option) {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

bool Style::isChoiceList(const QWidget* widget) {
    return widget != nullptr && qobject_cast<const QComboBox*>(widget->window()->parentWidget()) != nullptr;
}

bool Style::scrolls(const QWidget* widget) {
    return isTable(widget) || qobject_cast<const QScrollArea*>(widget) != nullptr ||
           qobject_cast<const QPlainTextEdit*>(widget) != nullptr;
}

Style::Style() : QProxyStyle(QStringLiteral("Fusion")) {}

void Style::install() {
    installRoles();
    addOwnFonts();
    filterReaderEvents();
    QApplication::setStyle(new Style);
    QFont font = QApplication::font();
    // One family only: given a second, Qt sorts all the system's fonts before it shows any text.
    font.setFamilies({QStringLiteral("Inter")});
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
    // Asking loads the font, which a scroll bar has no use for.
    const auto line = [option] { return option != nullptr ? option->fontMetrics.height() : 0; };
    switch (type) {
    case CT_MenuItem: {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool separator = item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator;
        return separator ? size : QSize(size.width() + line(), line() * 9 / 5);
    }
    case CT_ItemViewItem: return isChoiceList(widget) ? QSize(size.width(), line() * 9 / 5) : size;
    case CT_PushButton: return {std::max(contents.width() + line() * 3 / 2, line() * 4), line() * 2};
    case CT_ComboBox: return {contents.width() + line() * 5 / 2, line() * 9 / 5};
    case CT_SpinBox: return {contents.width() + line() * 4, line() * 9 / 5};
    case CT_LineEdit: return {size.width() + line(), line() * 9 / 5};
    default: return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const int padding = element == SE_LineEditContents && hasFrame(option) ? paddingOf(option) : 0;
    return rect.adjusted(padding, 0, -padding, 0);
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    const QRect& whole = option->rect;
    const int side = whole.height();
    const QRect rightEnd = whole.adjusted(whole.width() - side, 0, 0, 0);
    if (control == CC_ComboBox && part == SC_ComboBoxArrow) {
        return rightEnd;
    }
    if (control == CC_ComboBox && part == SC_ComboBoxEditField) {
        return whole.adjusted(paddingOf(option) + 2, 2, -side, -2);
    }
    if (control == CC_SpinBox) { // Fusion's two half-height arrows are hard to hit.
        switch (part) {
        case SC_SpinBoxUp: return rightEnd;
        case SC_SpinBoxDown: return rightEnd.translated(-side, 0);
        case SC_SpinBoxEditField: return whole.adjusted(paddingOf(option), 3, -2 * side, -3);
        default: break;
        }
    }
    return QProxyStyle::subControlRect(control, option, part, widget);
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
        case PM_MenuPanelWidth: return 1;
        case PM_HeaderMargin:
            if (isTable(widget->parentWidget())) {
                return qRound(em(widget) * 0.4);
            }
            break;
        case PM_FocusFrameHMargin:
            if (isTable(widget) ||
                isChoiceList(widget)) { // Qt keeps a cell's text this far from its edges, and one more pixel.
                return qRound(em(widget) * 0.4) - 1;
            }
            break;
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
            if (isTable(widget)) {
                return qRound(em(widget) * 1.3);
            }
            break;
        case PM_DefaultFrameWidth:
            if (scrolls(widget)) { // Room for the focus ring.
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
    case SH_ComboBox_Popup: // As a menu, its list would take the application's colours, not the window's.
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, returned);
    }
}

} // namespace guesswork::ui
