#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class GroupsChart;
class Label;
class MarksLegend;
class Sentence;
class WorkingCharts;

/// The card that explains. It shows a hint or the working when they are asked for, and else what the marks
/// mean.
class CoachPanel : public Panel {
    Q_OBJECT
public:
    explicit CoachPanel(QWidget* parent);

    void showBoard(const MemoBoardView& board);
    /// Explains the marks of the row under the pointer or the focus, while there is one.
    void pointAt(std::optional<int> row);
    /// Leaves room for a button at the right of the words.
    void keepCornerFree(qreal width);
    /// If so, it needs the room of the notes too.
    [[nodiscard]] bool showsChart() const { return chart() != Chart::None; }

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
    [[nodiscard]] bool isHinting() const { return board_.coaching.hint.step != HintStep::None; }
    /// Empty if there is nothing to say but the legend.
    [[nodiscard]] QString words() const;
    void refresh();
    void refreshButtons();
    void continueHint();
    void stepThrough();

    MemoBoardView board_;
    std::optional<int> pointedRow_;
    QRectF wordsBox_;
    qreal corner_ = 0;
    Label* title_;
    WorkingCharts* charts_;
    GroupsChart* groups_;
    Sentence* survivors_;
    Sentence* words_;
    MarksLegend* legend_;
    Button* main_; ///< It stays in its place from one step of a hint to the next.
    Button* steps_;
    Button* showGuess_;
    Button* showCodes_;
};

} // namespace guesswork::ui
