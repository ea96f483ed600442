#pragma once

#include "core/play/board_view.h"
#include "core/solver/weighing.h"
#include "ui/widgets/dialog.h"

namespace guesswork::ui {

class GroupsChart;
class Sentence;

/// A pupil's Memo guess beside the best one, before it is played. Accepting it asks for the guess to be
/// played.
class WeighingDialog : public Dialog {
    Q_OBJECT
public:
    /// It starts with the pegs of the board's open row.
    WeighingDialog(const MemoBoardView& board, QWidget* parent);

    /// None until it is whole.
    [[nodiscard]] std::optional<memo::Code> guess() const;
    /// Each is none while it is being worked out.
    void showWeighings(const std::optional<solver::Weighing>& theirs,
                       const std::optional<solver::Weighing>& best);

Q_SIGNALS:
    void guessChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Side {
        Sentence* words;
        GroupsChart* chart;
    };

    void add(memo::Symbol symbol);
    void takeBack();
    void showSide(const Side& side, const std::optional<solver::Weighing>& weighing, const QString& heading);

    memo::Rules rules_;
    memo::Draft draft_;
    Side theirs_;
    Side best_;
    QPushButton* play_;
};

} // namespace guesswork::ui
