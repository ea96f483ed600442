#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;

/// The one button that moves a Memo game on: Check, Reveal or Play again. It is hidden when there is none.
class RowButtons : public Panel {
    Q_OBJECT
public:
    explicit RowButtons(QWidget* parent);

    void showBoard(const MemoBoardView& board, const QString& nextGameCaption);

Q_SIGNALS:
    void checkWanted();
    void revealWanted();
    void nextGameWanted();

protected:
    void arrange() override;

private:
    Button* check_;
    Button* reveal_;
    Button* nextGame_;
};

} // namespace guesswork::ui
