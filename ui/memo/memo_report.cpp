#include "ui/memo/memo_report.h"

#include "core/play/stars.h"
#include "ui/board/star_art.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/pegs/sentence.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

using proof::Luck;
using proof::Skill;
using proof::Verdict;

/// How many marks each row had, which without the guesses says nothing of the secret.
QString markTrail(const memo::View& view) {
    QStringList rows;
    for (const memo::Row& row : view.rows) {
        rows << QString(row.marks.count(memo::Mark::Black), u'●') +
                    QString(row.marks.count(memo::Mark::White), u'○') +
                    QString(row.marks.count(memo::Mark::None), u'·');
    }
    return rows.join(u'\n');
}

} // namespace

QString MemoReport::reasonFor(int row, const proof::RowReview& judged, const memo::Rules& rules) {
    if (judged.wins) {
        return judged.played.remaining == 1
                   ? tr("The only code that fits.")
                   : tr("One of %L1 codes that fit, and the right one!").arg(judged.played.remaining);
    }
    if (judged.overlooked) {
        return toQString(wordingFor(rules).reminder(*judged.overlooked));
    }
    if (judged.skill == Skill::Best) {
        return row == 0 ? tr("As good as any first row.") : tr("No guess was better.");
    }
    if (judged.skill == Skill::Weak) {
        return tr("It did not fit the rows before it.");
    }
    return judged.played.mayBeSecret ? tr("It could have been the secret.") : tr("It was a useful test.");
}

ReportLine MemoReport::lineFor(int row, const MemoBoardView& board) {
    const proof::RowReview& judged = board.review->rows.at(row);
    const QString reason = reasonFor(row, judged, board.rules());
    QStringList detail{reason};
    if (judged.verdict == Verdict::Wasted) {
        detail << tr("It told you nothing new.");
    } else if (!judged.wins && judged.luck != Luck::Usual) {
        detail << (judged.luck == Luck::Lucky ? tr("You were lucky with the marks.")
                                              : tr("You were unlucky with the marks."));
    }
    if (!judged.wins && judged.skill != Skill::Best &&
        judged.best.expectedGuesses < judged.played.expectedGuesses) {
        detail << tr("A better guess was %1.").arg(pegText(judged.best.guess));
    }
    if (board.coaching.showsWorking) {
        detail = {tr("Codes left: from %L1 to %L2.").arg(judged.played.remaining).arg(judged.left),
                  tr("Guesses to go, on average: %1, or %2 with %3.")
                      .arg(CoachText::average(judged.played), CoachText::average(judged.best),
                           pegText(judged.best.guess))};
    }
    //: How many codes or words still fit
    return {QString::number(row + 1), judged.verdict, reason,
            judged.wins ? QString() : tr("%L1 left").arg(judged.left), ReportText::sentences(detail)};
}

Report MemoReport::ofPuzzle(const MemoBoardView& board) {
    const Ending& ending = board.frame.ending;
    const bool solved = board.round.outcome == Outcome::Won;
    Report report{.headline = solved ? tr("You solved it!") : tr("The secret is at the top."),
                  .summary = ReportText::summary(solved ? tr("Only this code fits every row.") : QString(),
                                                 ending, tr("Be right first time for another star.")),
                  .hasStars = true,
                  .stars = ending.stars,
                  .chosen = ending.reviewed,
                  .invitation = tr("These steps lead to the answer. Click one to see it."),
                  .rules = board.rules()};
    const proof::Wording wording = wordingFor(board.rules());
    for (const proof::Step& step : board.reasoning ? board.reasoning->proof : std::vector<proof::Step>()) {
        report.lines << ReportLine{QString::number(report.lines.size() + 1),
                                   {},
                                   toQString(wording.nameOf(step.technique())),
                                   {},
                                   toQString(wording.text(step))};
    }
    return report;
}

std::optional<Report> MemoReport::of(const MemoBoardView& board, const QString& name, bool presented) {
    if (!board.isOver()) {
        return std::nullopt;
    }
    if (board.puzzle) {
        return ofPuzzle(board);
    }
    if (board.isComputersTurn()) {
        return Report{CoachText::computerResult(board.round).text};
    }
    const bool givesStars = board.frame.policy.givesStars;
    const bool hasReview = board.round.secret && board.rowsPlayed() > 0;
    Report report{.headline = MemoText::result(board.round).text,
                  .hasStars = givesStars && hasReview,
                  .rules = board.rules()};
    if (!board.review) {
        report.summary = hasReview ? tr("Thinking…") : QString();
        return report;
    }
    const Ending& ending = board.frame.ending;
    const solver::Advice& opening = board.review->opening();
    const QString comparison =
        (opening.isBest ? tr("Perfect play needs about %1.") : tr("The computer needs about %1."))
            .arg(qRound(opening.expectedGuesses));
    report.summary = !givesStars ? comparison
                                 : ReportText::summary(comparison, ending,
                                                       tr("Win in %n try(s) for another star.", nullptr,
                                                          parRows(opening.expectedGuesses)));
    if (givesStars) {
        report.stars = ending.stars;
        report.toCopy = ReportText::heading(board.frame) + u'\n' + name + u' ' + starsAsText(*ending.stars) +
                        u'\n' + markTrail(board.round);
    }
    if ((presented || !givesStars) &&
        !board.coaching.showsWorking) { // There, reasoning waits to be asked for.
        return report;
    }
    for (int row = 0; row < std::ssize(board.review->rows); ++row) {
        report.lines << lineFor(row, board);
    }
    report.chosen = ending.reviewed;
    report.invitation = tr("Click a row to see why, and a better guess.");
    report.tryAgain =
        ending.canTryAgain ? tr("Try again from row %1").arg(ending.reviewed.value_or(0) + 1) : QString();
    return report;
}

} // namespace guesswork::ui
