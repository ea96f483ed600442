#pragma once

#include "core/memo/rules.h"
#include "ui/widgets/dialog.h"

namespace guesswork::ui {

class ChoiceRow;

/// Custom rules for one board.
class RulesDialog : public Dialog {
    Q_OBJECT
public:
    RulesDialog(const memo::Rules& rules, QWidget* parent);

    [[nodiscard]] memo::Rules rules() const;

private:
    memo::Board board_;
    ChoiceRow* pegs_;
    ChoiceRow* symbols_;
    ChoiceRow* rows_;
    ChoiceRow* repeats_;
    ChoiceRow* marking_;
};

} // namespace guesswork::ui
