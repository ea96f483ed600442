#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class MarksLegend;
class Rival;

/// Pip cracking a code: thinking, guessing and being glad. While a person gives the marks, it says what they
/// mean.
class MemoRival : public Panel {
    Q_OBJECT
public:
    explicit MemoRival(QWidget* parent);

    void showBoard(const MemoBoardView& board);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    static QString guessInWords(const MemoBoardView& board, const memo::Code& guess);

    Rival* pip_;
    MarksLegend* legend_;
};

} // namespace guesswork::ui
