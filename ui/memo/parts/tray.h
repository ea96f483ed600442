#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Cell;

/// The pegs to choose from, or the keypad, and a key that takes the last one back.
class Tray : public Panel {
    Q_OBJECT
public:
    explicit Tray(QWidget* parent);

    void showBoard(const MemoBoardView& board);
    /// In one row, even when presenting.
    void lieFlat() { liesFlat_ = true; }
    /// A key for each symbol that any rules can have; those not in play are hidden.
    [[nodiscard]] const QList<Cell*>& keys() const { return keys_; }

Q_SIGNALS:
    void picked(memo::Symbol symbol);
    void crossed(memo::Symbol symbol);
    void takenBack();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Upright, beside a presented board.
    void arrangeInColumns();
    QList<Cell*> keys_;
    Button* backspace_;
    memo::Rules rules_;
    bool liesFlat_ = false;
};

/// By its letter or, for a colour, by its number on the tray: 1 to 9, then 0.
std::optional<memo::Symbol> symbolTyped(const QString& typed, const memo::Rules& rules);

} // namespace guesswork::ui
