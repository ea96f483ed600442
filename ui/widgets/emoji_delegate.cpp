#include "ui/widgets/emoji_delegate.h"

#include "ui/painting/emoji.h"

#include <QPainter>
#include <QWidget>

namespace guesswork::ui {

void EmojiDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QStyle& style = *item.widget->style();
    const int margin = style.pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, item.widget) + 1;
    const QRect room =
        style.subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget).adjusted(margin, 0, -margin, 0);
    const QString text = hasEmoji(item.text) ? std::exchange(item.text, {}) : QString();
    style.drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
    if (text.isEmpty()) {
        return;
    }
    painter->save();
    painter->setClipRect(room, Qt::IntersectClip);
    painter->setPen(item.palette.color(item.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                   : QPalette::Text));
    EmojiText(item.fontMetrics.elidedText(text, item.textElideMode, room.width()), item.font, room.width(),
              static_cast<int>(item.displayAlignment))
        .paint(*painter, room);
    painter->restore();
}

} // namespace guesswork::ui
