#pragma once

#include "core/records/marking.h"
#include "ui/widgets/dialog.h"

namespace guesswork::ui {

class Label;
class RowsPanel;
class WordTiles;

/// One pupil's game at one item, move by move.
class ReplayDialog : public Dialog {
    Q_OBJECT
public:
    /// `positions` has the start, and the position after each move.
    ReplayDialog(const QString& title, std::vector<homework::Position> positions, QWidget* parent);

private:
    void showMove(int move);

    std::vector<homework::Position> positions_;
    int move_ = 0;
    WordTiles* tiles_;
    RowsPanel* rows_;
    Label* news_;
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace guesswork::ui
