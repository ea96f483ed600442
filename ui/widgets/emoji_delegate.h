#pragma once

#include <QStyledItemDelegate>

namespace guesswork::ui {

/// For a table or list of users' text: it draws each emoji as one picture.
class EmojiDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace guesswork::ui
