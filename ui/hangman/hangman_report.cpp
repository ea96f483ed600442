#include "ui/hangman/hangman_report.h"

#include "core/play/stars.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

std::optional<Report> HangmanReport::of(const HangmanBoardView& board, const QString& name) {
    if (!board.round || board.round->outcome == Outcome::Playing || board.isComputersTurn() ||
        !board.round->hasMoves() || !board.frame.policy.givesStars) {
        return std::nullopt;
    }
    const Ending& ending = board.frame.ending;
    const hangman::View& view = *board.round;
    Report report{.headline = {}, .hasStars = true, .stars = ending.stars};
    report.hasReview = ending.canTryAgain;
    const int misses = static_cast<int>(view.misses.size());
    const QString hearts =
        misses == 0 ? tr("You kept all your hearts!") : tr("You lost %n heart(s).", nullptr, misses);
    const QString forThirdStar =
        tr("Keep %n heart(s) for another star.", nullptr, view.rules.misses - parMisses(view.rules));
    if (board.frame.homework) {
        report.summary = hearts;
        return report;
    }
    report.summary = ReportText::summary(view.outcome == Outcome::Won || misses > 0 ? hearts : QString(),
                                         ending, forThirdStar);
    report.toCopy = ReportText::toCopy(board.frame, name, BoardId::Hangman, misses);
    if (!ending.canTryAgain) {
        return report;
    }
    for (const text::Key key : board.letters) {
        const QString letter = toQString(view.writing.shown(key));
        const bool isHit = view.hits.find(key) != std::u32string::npos;
        const QString reason = (isHit ? tr("%1 is in the word.") : tr("%1 is not in the word.")).arg(letter);
        report.lines << ReportLine{
            .label = letter, .verdict = {}, .reason = reason, .detail = reason, .isHit = isHit};
    }
    report.chosen = ending.reviewed;
    report.invitation = tr("Click a letter to try again from there.");
    if (ending.reviewed.value_or(0) < report.lines.size()) {
        //: %1 is a letter
        report.tryAgain = tr("Try again from %1").arg(report.lines[ending.reviewed.value_or(0)].label);
    }
    return report;
}

} // namespace guesswork::ui
