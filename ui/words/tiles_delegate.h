#pragma once

#include "core/text/parting.h"

#include <QStyledItemDelegate>

namespace guesswork::ui {

class EntriesModel;

/// Shows how each word of a list splits into tiles. A click on a digraph parts it, and a click on a break
/// takes that out.
class TilesDelegate : public QStyledItemDelegate {
public:
    TilesDelegate(EntriesModel& model, QObject* parent) : QStyledItemDelegate(parent), model_(model) {}

    /// Where each piece is drawn in a cell.
    static std::vector<QRectF> placesOf(const std::vector<text::Piece>& pieces, const QRect& cell);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

private:
    EntriesModel& model_;
};

} // namespace guesswork::ui
