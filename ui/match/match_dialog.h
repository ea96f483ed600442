#pragma once

#include "core/play/match.h"
#include "ui/board/scoreboard.h"

class QComboBox;
class QLabel;

namespace guesswork::ui {

class ChoiceRow;

/// Asks who plays a match, on which boards, by which rules, and for how long.
class MatchDialog : public Dialog {
    Q_OBJECT
public:
    /// It starts from the games and rules of `last`.
    MatchDialog(const Names& names, const MatchPlan& last, QWidget* parent);

    [[nodiscard]] MatchPlan plan() const;
    [[nodiscard]] Names names() const;
    void accept() override;

private:
    void showWhatApplies();
    QComboBox* rulesChoice(BoardId board, const MatchPlan& last);
    [[nodiscard]] bool hasBoard(int board) const;

    std::array<QLineEdit*, 2> names_{};
    QLabel* secondName_;
    std::array<ChoiceRow*, 2> extraTries_{};
    ChoiceRow* rival_;
    ChoiceRow* boards_;
    ChoiceRow* length_;
    ChoiceRow* lengthForAll_;
    QLabel* note_;
    std::map<BoardId, std::vector<AnyRules>> offered_;
    QList<QComboBox*> rules_; ///< For each board.
};

} // namespace guesswork::ui
