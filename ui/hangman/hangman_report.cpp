#include "ui/hangman/hangman_report.h"

#include "core/play/stars.h"
#include "ui/board/star_art.h"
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
    const QString misses = tr("Misses: %1").arg(view.misses.size());
    if (board.frame.homework) {
        report.summary = misses;
        return report;
    }
    report.summary =
        ReportText::summary(misses + u'.', ending,
                            tr("Miss at most %n time(s) for another star.", nullptr, parMisses(view.rules)));
    report.toCopy = ReportText::heading(board.frame) + u'\n' + name + u' ' + starsAsText(*ending.stars) +
                    u'\n' + QString(view.missesLeft(), u'♥') + QString(std::ssize(view.misses), u'♡');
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
