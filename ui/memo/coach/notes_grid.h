#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class ArrowGroup;
class Button;
class Label;
class NoteCell;

/// The player's notes: a box for each symbol in each place, and the symbol itself for "in the secret" or
/// "out".
class NotesGrid : public Panel {
    Q_OBJECT
public:
    explicit NotesGrid(QWidget* parent);

    void showBoard(const MemoBoardView& board);
    /// The height that suits a width, up to `most` unless a presented grid needs more.
    [[nodiscard]] qreal bestHeight(qreal width, qreal most) const;
    void focusGrid();

Q_SIGNALS:
    void commanded(const Command& command);
    /// A box, or with no place a symbol.
    void pressed(const proof::Fact& statement);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rebuild();
    /// Whether the places can run across, as they do on the board. If not, the symbols do.
    [[nodiscard]] bool isUpright(qreal height) const;
    [[nodiscard]] qreal frameHeight() const;
    /// Place -1 is that of the symbols, and symbol -1 that of the places' numbers.
    [[nodiscard]] QRectF boxOf(int symbol, int place) const;

    memo::Rules rules_;
    QList<NoteCell*> cells_;
    ArrowGroup* arrows_;
    Label* title_;
    Button* undo_;
    Button* clear_;
};

} // namespace guesswork::ui
