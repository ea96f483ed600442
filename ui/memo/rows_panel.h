#pragma once

#include "core/play/board_view.h"
#include "ui/memo/row_strip.h"

namespace guesswork::ui {

/// The secret and the rows under it.
class RowsPanel : public Panel {
    Q_OBJECT
public:
    explicit RowsPanel(QWidget* parent);

    void showBoard(const MemoBoardView& board);
    /// The width at which the rows look best when the panel is this high.
    [[nodiscard]] qreal bestWidth(qreal height) const;
    /// Where the first guess stands; the others follow at the same height.
    [[nodiscard]] QRectF firstRow() const;
    /// Room for a button, beside the row that it concerns.
    [[nodiscard]] QRectF buttonSlot() const;

Q_SIGNALS:
    void cellAdded(Cell* cell);
    void holePressed(int place);
    void rowPointed(std::optional<int> row);
    void rowPressed(int row);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] qreal headingHeight() const;
    [[nodiscard]] qreal rowHeight(qreal height) const;
    [[nodiscard]] Columns columnsFor(qreal rowHeight) const;
    [[nodiscard]] bool hasLegend() const;
    void paintLegend(Canvas& canvas, QRectF area) const;

    MemoBoardView board_;
    QList<RowStrip*> strips_; ///< The secret first.
    Columns columns_;
};

} // namespace guesswork::ui
