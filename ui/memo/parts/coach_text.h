#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/label.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// The solver's findings, in words that a child can follow. Codes and symbols are pegs, as in
/// ui/pegs/sentence.h.
class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)
public:
    /// Says "best" only where that is proven. The figures are for those who have asked for the working.
    static QString advice(const solver::Advice& advice, bool withFigures);
    static QString average(const solver::Advice& advice);
    /// The step and the guess at once, for a teacher.
    static QString wholeHint(const proof::Reasoning& reasoning, const memo::Rules& rules);
    /// How the advised guess parts the codes that are left.
    static QString split(const solver::Advice& advice);
    /// What a finished row's marks mean.
    static QString explanation(int row, const memo::View& view);
    /// For the first two rows of a first game.
    static QString guide(const MemoBoardView& board);
    static QString survivors(const solver::Working& working);
    /// What to do next, and the result, when the computer is the guesser.
    static Message computerStep(const MemoBoardView& board);
    static Message computerResult(const memo::View& view);

private:
    /// Spelt out, so that a count is not taken for one of the digits beside it.
    static QString numberWord(int number);
    static QString rowList(const std::vector<int>& rows);
    static QString countsOf(int row, const memo::Marks& marks);
};

} // namespace guesswork::ui
