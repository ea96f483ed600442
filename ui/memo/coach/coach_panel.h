#pragma once

#include "core/play/board_view.h"
#include "ui/memo/parts/hint_text.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class GroupsChart;
class Label;
class MarksLegend;
class Sentence;
class WorkingCharts;

/// Pip, who gives the hints and otherwise says what the marks mean. The working takes Pip's place when it is
/// asked for.
class CoachPanel : public Panel {
    Q_OBJECT
public:
    explicit CoachPanel(QWidget* parent);

    /// `isWide` is for a low strip under the board, and not a column beside it.
    void showBoard(const MemoBoardView& board, bool isWide);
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
    [[nodiscard]] Speech speech() const;
    void refresh();
    void refreshButtons();
    void continueHint();
    /// Those that show, of the buttons that answer Pip.
    [[nodiscard]] QList<Button*> answers() const;
    void placeAnswers(QRectF strip);
    void arrangeWords(QRectF inside);
    void arrangeWide();
    void arrangeNarrow();
    void arrangeChart();

    MemoBoardView board_;
    std::optional<int> pointedRow_;
    QRectF wordsBox_;
    QPointF tailTip_;
    qreal corner_ = 0;
    bool isWide_ = false;
    Guide* guide_;
    Label* title_;
    WorkingCharts* charts_;
    GroupsChart* groups_;
    Sentence* survivors_;
    Sentence* words_;
    MarksLegend* legend_;
    Button* main_; ///< It stays in its place from one step of a hint to the next.
    Button* showGuess_;
    Button* checkNotes_;
    Button* close_;
    Button* showCodes_;
};

} // namespace guesswork::ui
