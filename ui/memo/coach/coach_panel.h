#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class GroupsChart;
class Label;
class WorkingCharts;

/// Beside the board, once it is asked for: the working, a hint, or a review.
class CoachPanel : public Panel {
    Q_OBJECT
public:
    explicit CoachPanel(QWidget* parent);

    void showBoard(const MemoBoardView& board);
    /// Explains the marks of the row under the pointer or the focus, while there is one.
    void pointAt(std::optional<int> row);

    /// Leaves room for a button at the right of the words.
    void keepCornerFree(qreal width);

Q_SIGNALS:
    void commanded(const Command& command);
    void guessTaken(const memo::Code& guess);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What stands above the words.
    enum class Chart { None, Working, Groups };

    [[nodiscard]] Chart chart() const;
    [[nodiscard]] QString title() const;
    void refresh();
    void refreshButtons();
    [[nodiscard]] QString words() const;

    MemoBoardView board_;
    std::optional<int> pointedRow_;
    QRectF wordsBox_;
    qreal corner_ = 0;
    Label* title_;
    WorkingCharts* charts_;
    GroupsChart* groups_;
    Label* survivors_;
    Label* words_;
    Button* showGuess_;
    Button* useGuess_;
    Button* previous_;
    Button* next_;
};

} // namespace guesswork::ui
