#pragma once

#include "core/play/board_view.h"
#include "ui/memo/parts/row_strip.h"

namespace guesswork::ui {

/// The secret and the rows under it.
class RowsPanel : public Panel {
    Q_OBJECT
public:
    explicit RowsPanel(QWidget* parent);

    void showBoard(const MemoBoardView& board);
    /// Where the first guess stands; the others follow at the same height.
    [[nodiscard]] QRectF firstRow() const;
    /// In the two columns of the digit grid.
    [[nodiscard]] qreal markSize() const;
    /// Room for a button beside a row.
    [[nodiscard]] QRectF buttonSlot(int row) const;

Q_SIGNALS:
    void cellAdded(Cell* cell);
    void holePressed(int place);
    void rowPointed(std::optional<int> row);
    void rowPressed(int row);
    void pegPressed(const proof::Pointing& peg);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();
    [[nodiscard]] qreal secretHeight() const;
    [[nodiscard]] qreal rowHeight() const;
    /// How much wider than high a cell is.
    [[nodiscard]] qreal cellShape() const;
    [[nodiscard]] qreal labelWidth() const;
    [[nodiscard]] qreal slotWidth() const;
    [[nodiscard]] bool hasHeadings() const;

    MemoBoardView board_;
    QList<RowStrip*> strips_; ///< The secret first.
    Columns columns_;
};

} // namespace guesswork::ui
