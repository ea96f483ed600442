#pragma once

#include "core/play/match.h"
#include "ui/board/scoreboard.h"

class QLabel;

namespace guesswork::ui {

class ChoiceRow;

/// Asks who plays a match, on which boards, and for how long.
class MatchDialog : public Dialog {
    Q_OBJECT
public:
    /// `boardNames` are those of Hangman, Colours and Digits.
    MatchDialog(const Names& names, BoardId inView, const QStringList& boardNames, QWidget* parent);

    [[nodiscard]] MatchPlan plan() const;
    [[nodiscard]] Names names() const;
    void accept() override;

private:
    void showWhatApplies();

    std::array<QLineEdit*, 2> names_{};
    std::array<ChoiceRow*, 2> extraTries_{};
    ChoiceRow* rival_;
    ChoiceRow* boards_;
    ChoiceRow* length_;
    ChoiceRow* lengthForAll_;
    QLabel* note_;
};

} // namespace guesswork::ui
