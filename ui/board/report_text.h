#pragma once

#include "core/play/board_view.h"
#include "ui/board/report.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// The words that the end of any game has.
class ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)
public:
    static QString nameOf(proof::Verdict verdict);
    /// The first line of a result to copy.
    static QString heading(const std::optional<Day>& day);
    /// A game's line of it: the stars, and the rows or misses. The marks are left out, since with a player's
    /// usual first guess they would tell of the secret.
    static QString resultLine(const QString& name, BoardId board, int stars, std::optional<int> tries);
    /// The whole result of one game.
    static QString toCopy(const Frame& frame, const QString& name, BoardId board, int tries);
    /// "4 tries" or "1 miss".
    static QString triesSpent(BoardId board, int stars, int tries);
    /// Follows `opening` with what the missing stars take, or else with the streak.
    static QString summary(const QString& opening, const Ending& ending, const QString& forThirdStar);
    /// Joins those that are not empty.
    static QString sentences(const QStringList& parts);
};

} // namespace guesswork::ui
