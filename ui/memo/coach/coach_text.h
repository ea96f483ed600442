#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/label.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// The solver's findings, in words that a child can follow.
class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)
public:
    static QString deduction(const solver::Deduction& deduction, const memo::Rules& rules);
    /// What there is to say when no deduction follows.
    static QString nothingFollows(const solver::Working& working);
    /// Says "best" only where that is proven.
    static QString advice(const solver::Advice& advice, const memo::Rules& rules);
    /// The deduction and the guess at once, for a teacher.
    static QString wholeHint(const solver::Reasoning& reasoning, const memo::Rules& rules);
    /// How the advised guess parts the codes that are left.
    static QString split(const solver::Advice& advice, const memo::Rules& rules);
    static QString review(int row, const solver::Reasoning& reasoning, const memo::Rules& rules);
    /// What a finished row's marks mean.
    static QString explanation(int row, const memo::View& view);
    static QString survivors(const solver::Working& working, const memo::Rules& rules);

    /// What to do next, and the result, when the computer is the guesser.
    static Message computerStep(const MemoBoardView& board);
    static Message computerResult(const memo::View& view);

private:
    /// Spelt out, so that a count is not taken for one of the digits beside it.
    static QString numberWord(int number);
    static QString listOf(QStringList items);
    static QString rowList(const std::vector<int>& rows);
    static QString conclusion(const solver::Deduction& deduction, const memo::Rules& rules);
};

} // namespace guesswork::ui
