#include "ui/review/report_text.h"

#include "core/play/stars.h"
#include "ui/memo/coach/coach_text.h"
#include "ui/memo/memo_text.h"
#include "ui/memo/sentence.h"
#include "ui/review/star_art.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

using solver::Luck;
using solver::Skill;
using solver::Verdict;

QString sentences(const QStringList& parts) {
    return parts.join(u' ').simplified();
}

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

QString ReportText::nameOf(Verdict verdict) {
    //: This and the next six are verdicts on one move. They must be very short.
    return std::array{tr("Solved"),  tr("Best"),  tr("Good"),  tr("Lucky"),
                      tr("Unlucky"), tr("Risky"), tr("Wasted")}
        .at(static_cast<int>(verdict));
}

QString ReportText::heading(const std::optional<Day>& day) {
    return QStringLiteral("Guesswork") + (day ? u' ' + toQString(toIsoDate(*day)) : QString());
}

QString ReportText::summary(const QString& comparison, const Ending& ending, const QString& forThirdStar) {
    if (ending.winsInARow > 1) {
        return sentences({comparison, tr("You have won %n in a row.", nullptr, ending.winsInARow)});
    }
    if (ending.stars == 0 || ending.stars == mostStars) {
        return comparison;
    }
    return sentences({comparison, ending.helped ? tr("Win without help for another star.") : forThirdStar});
}

QString ReportText::reasonFor(int row, const solver::RowReview& judged, const memo::Rules& rules) {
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

ReportLine ReportText::lineFor(int row, const MemoBoardView& board) {
    const solver::RowReview& judged = board.review->rows.at(row);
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
            judged.wins ? QString() : tr("%L1 left").arg(judged.left), sentences(detail)};
}

Report ReportText::ofPuzzle(const MemoBoardView& board) {
    const Ending& ending = board.players.ending;
    const bool solved = board.round.outcome == Outcome::Won;
    Report report{.headline = solved ? tr("You solved it!") : tr("The secret is at the top."),
                  .summary = summary(solved ? tr("Only this code fits every row.") : QString(), ending,
                                     tr("Be right first time for another star.")),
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

std::optional<Report> ReportText::of(const MemoBoardView& board, const QString& name) {
    if (!board.isOver()) {
        return std::nullopt;
    }
    if (board.puzzle) {
        return ofPuzzle(board);
    }
    if (board.isComputersTurn()) {
        return Report{CoachText::computerResult(board.round).text};
    }
    Report report{.headline = MemoText::result(board.round).text,
                  .hasStars = board.round.secret && board.rowsPlayed() > 0,
                  .rules = board.rules()};
    if (!board.review) {
        report.summary = report.hasStars ? tr("Thinking…") : QString();
        return report;
    }
    const Ending& ending = board.players.ending;
    const solver::Advice& opening = board.review->opening();
    const QString comparison =
        (opening.isBest ? tr("Perfect play needs about %1.") : tr("The computer needs about %1."))
            .arg(qRound(opening.expectedGuesses));
    report.summary =
        summary(comparison, ending,
                tr("Win in %n try(s) for another star.", nullptr, parRows(opening.expectedGuesses)));
    report.stars = ending.stars;
    for (int row = 0; row < std::ssize(board.review->rows); ++row) {
        report.lines << lineFor(row, board);
    }
    report.chosen = ending.reviewed;
    report.invitation = tr("Click a row to see why, and a better guess.");
    report.tryAgain =
        ending.canTryAgain ? tr("Try again from row %1").arg(ending.reviewed.value_or(0) + 1) : QString();
    report.toCopy = heading(ending.day) + u'\n' + name + u' ' + starsAsText(*ending.stars) + u'\n' +
                    markTrail(board.round);
    return report;
}

ReportLine ReportText::lineFor(const solver::LetterReview& letter, const text::Writing& writing) {
    const QString key = toQString(writing.shown(letter.key));
    QString reason =
        tr("%1 is in %L2 of my %L3 words that fitted.").arg(key).arg(letter.holding).arg(letter.before);
    if (letter.before == 0) {
        reason = tr("No word that I know fitted.");
    } else if (letter.holding == 0 || letter.holding == letter.before) {
        reason = (letter.holding == 0 ? tr("None of my words that fitted has %1.")
                                      : tr("All my words that fitted have %1."))
                     .arg(key);
    }
    const bool hadBetter = letter.before > 0 && letter.best.holding > letter.holding;
    return {
        key, letter.verdict, reason, tr("%L1 left").arg(letter.left),
        sentences({nameOf(letter.verdict) + u':', reason,
                   hadBetter ? tr("A better letter was %1.").arg(toQString(writing.shown(letter.best.key)))
                             : QString()})};
}

std::optional<Report> ReportText::of(const HangmanBoardView& board, const QString& name) {
    if (!board.round || board.round->outcome == Outcome::Playing || board.isComputersTurn() ||
        !board.round->hasMoves()) {
        return std::nullopt;
    }
    const Ending& ending = board.players.ending;
    const hangman::View& view = *board.round;
    Report report{.headline = {}, .summary = tr("Thinking…"), .hasStars = true, .stars = ending.stars};
    if (board.players.homework) {
        report.hasReview = false;
        report.summary = tr("Misses: %1").arg(view.misses.size());
    }
    if (!board.review) {
        return report;
    }
    // Against a slippery word the computer would have met another word.
    const QString comparison = board.slips.empty() ? tr("Misses: you %1, the computer %2.")
                                                         .arg(view.misses.size())
                                                         .arg(board.review->computersMisses)
                                                   : QString();
    report.summary = summary(comparison, ending,
                             tr("Miss at most %n time(s) for another star.", nullptr, parMisses(view.rules)));
    for (const solver::LetterReview& letter : board.review->letters) {
        report.lines << lineFor(letter, view.writing);
    }
    report.chosen = ending.reviewed;
    report.invitation = tr("Click a letter to see if it was skill or luck.");
    if (ending.canTryAgain && ending.reviewed.value_or(0) < report.lines.size()) {
        //: %1 is a letter
        report.tryAgain = tr("Try again from %1").arg(report.lines[ending.reviewed.value_or(0)].label);
    }
    report.toCopy = heading(ending.day) + u'\n' + name + u' ' + starsAsText(*ending.stars) + u'\n' +
                    QString(view.missesLeft(), u'♥') + QString(std::ssize(view.misses), u'♡');
    return report;
}

} // namespace guesswork::ui
