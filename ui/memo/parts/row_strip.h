#pragma once

#include "core/play/board_view.h"
#include "ui/memo/parts/cell.h"
#include "ui/memo/parts/spotlight.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

/// The widths that all rows of a board share: a label, the cells, and a slot for marks or a button.
struct Columns {
    qreal label = 0;
    qreal cell = 0;
    qreal slot = 0;

    bool operator==(const Columns&) const = default;

    /// The slot at the right end of a row that fills `row`.
    [[nodiscard]] QRectF slotIn(const QRectF& row) const {
        return {row.right() - slot, row.top(), slot, row.height()};
    }
};

/// One row of a Memo board: the secret, or a guess with its marks.
class RowStrip : public Panel {
    Q_OBJECT
public:
    RowStrip(int row, int pegs, QWidget* parent);

    void showBoard(const MemoBoardView& board, const Spotlight& light);
    void setColumns(const Columns& columns);
    [[nodiscard]] const QList<Cell*>& cells() const { return cells_; }

Q_SIGNALS:
    /// The pointer or the focus has come to a finished row, or with none has left it.
    void pointed(std::optional<int> row);
    void pressed(int row);
    /// A peg that cannot be moved.
    void pegPressed(const proof::Pointing& peg);

protected:
    bool event(QEvent* event) override;
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] Cell::Face faceAt(int place, const MemoBoardView& board, const Spotlight& light) const;
    [[nodiscard]] QString title() const;
    void paintMarks(Canvas& canvas) const;
    void paintBackground(Canvas& canvas) const;
    void paintJoin(Canvas& canvas) const;

    int row_;
    QList<Cell*> cells_;
    Columns columns_;
    memo::Rules rules_;
    std::optional<memo::Marks> marks_;
    bool open_ = false;
    bool played_ = false;
    bool cited_ = false;  ///< A hint or the review speaks of it.
    bool faulty_ = false; ///< A clash, a warning or a reviewed fault does.
    bool isGhost_ = false;
    bool marksAreRinged_ = false;
    std::optional<GhostMarks> ghostMarks_;
    std::optional<std::pair<int, int>> joined_; ///< The two rows that a hint speaks of, the upper first.
    std::optional<int> markCursor_;
};

} // namespace guesswork::ui
