#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;

/// In place of the tray, for a person who marks the computer's guess.
class MarkKeys : public Panel {
    Q_OBJECT
public:
    explicit MarkKeys(QWidget* parent);

    void showBoard(const MemoBoardView& board);

Q_SIGNALS:
    /// None takes the last mark back.
    void marked(std::optional<memo::Mark> mark);

protected:
    void arrange() override;

private:
    Button* black_;
    Button* white_;
    Button* none_;
    Button* backspace_;
};

} // namespace guesswork::ui
