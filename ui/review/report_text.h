#pragma once

#include "core/play/board_view.h"
#include "ui/review/report.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// The end of a game, put into words. Each function gives none while the game is on.
class ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)
public:
    /// `name` is the board's.
    static std::optional<Report> of(const MemoBoardView& board, const QString& name);
    static std::optional<Report> of(const HangmanBoardView& board, const QString& name);

    static QString nameOf(solver::Verdict verdict);
    /// The first line of a result to copy.
    static QString heading(const std::optional<Day>& day);

private:
    static Report ofPuzzle(const MemoBoardView& board);
    static QString summary(const QString& comparison, const Ending& ending, const QString& forThirdStar);
    static QString reasonFor(int row, const solver::RowReview& judged, const memo::Rules& rules);
    static ReportLine lineFor(int row, const MemoBoardView& board);
    static ReportLine lineFor(const solver::LetterReview& letter, const text::Writing& writing);
};

} // namespace guesswork::ui
