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
    static QString heading(const Frame& frame) {
        return heading(frame.daily ? std::optional(frame.daily->day) : std::nullopt);
    }
    /// Follows `comparison` with the streak, or with how to win another star.
    static QString summary(const QString& comparison, const Ending& ending, const QString& forThirdStar);
    /// Joins those that are not empty.
    static QString sentences(const QStringList& parts);
};

} // namespace guesswork::ui
