#include "ui/memo/memo_report.h"

#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/hint_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/pegs/sentence.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

using proof::Verdict;

QString MemoReport::reasonFor(int row, const proof::RowReview& judged) {
    if (judged.verdict == Verdict::Solved) {
        return judged.played.remaining == 1
                   ? tr("The only code that fits.")
                   : tr("One of %L1 codes that fit, and the right one!").arg(judged.played.remaining);
    }
    if (proof::isFault(judged.verdict)) {
        return (judged.mismatch->kind == proof::Mismatch::Kind::Repeated ? tr("It is the same as row %1.")
                                                                         : tr("It does not fit row %1."))
            .arg(judged.mismatch->row + 1);
    }
    if (judged.mismatch) {
        return tr("It could not win, but it was a good test.");
    }
    if (row == 0) {
        return judged.verdict == Verdict::Best ? tr("A great start.") : tr("A fair start.");
    }
    return judged.verdict == Verdict::Best ? tr("As good as the computer’s guess.")
                                           : tr("It fits every row above it.");
}

QString MemoReport::explanation(const proof::Mismatch& mismatch, bool ofDigits) {
    using enum proof::Mismatch::Kind;
    const auto about = [&mismatch](const QString& sentence) {
        return sentence.arg(mismatch.row + 1).arg(pegText(mismatch.symbol));
    };
    const auto counted = [&mismatch](const QString& sentence) {
        return sentence.arg(mismatch.row + 1).arg(mismatch.kept);
    };
    const int shown = mismatch.shown;
    switch (mismatch.kind) {
    case Repeated: break;
    case Out: return about(tr("Row %1 showed that %2 is not in the secret."));
    case Belongs: return about(tr("Row %1 showed that %2 belongs in place %3.")).arg(mismatch.place + 1);
    case NotThere: return about(tr("Row %1 showed that %2 is not in place %3.")).arg(mismatch.place + 1);
    case Missing: return about(tr("Row %1 showed that %2 is in the secret."));
    case Copies:
        return about(shown > mismatch.kept ? tr("Row %1 showed that the secret has more %2 than this.")
                                           : tr("Row %1 showed that the secret has fewer %2 than this."));
    case Shared:
        return counted(ofDigits ? tr("The secret has %n digit(s) from row %1. You kept %2 of its digits.",
                                     nullptr, shown)
                                : tr("The secret has %n peg(s) from row %1. You kept %2.", nullptr, shown));
    case SharedPlaces:
        return counted(
            ofDigits ? tr("Row %1 has %n digit(s) in the right place. You left %2 of its digits in place.",
                          nullptr, shown)
                     : tr("Row %1 has %n peg(s) in the right place. You left %2 in place.", nullptr, shown));
    }
    return tr("It is the same as row %1.").arg(mismatch.row + 1);
}

/// Lucky or unlucky if it is among the best or the worst third.
QString MemoReport::luckOf(const proof::RowReview& judged) {
    const double thirds = 3 * judged.luck.value_or(0.5);
    if (judged.verdict == Verdict::Solved || (thirds > 1 && thirds < 2)) {
        return {};
    }
    return thirds >= 2 ? tr("The marks were lucky.") : tr("The marks were unlucky.");
}

ReportLine MemoReport::lineFor(int row, const MemoBoardView& board, bool presented) {
    const proof::RowReview& judged = board.review->rows.at(row);
    const bool wins = judged.verdict == Verdict::Solved;
    ReportLine line{QString::number(row + 1), judged.verdict, reasonFor(row, judged)};
    //: How many codes or words still fit
    line.left = wins ? QString() : tr("%L1 left").arg(judged.left.thisTime);
    QStringList detail{line.reason, luckOf(judged)};
    if (proof::isFault(judged.verdict)) {
        detail = {explanation(*judged.mismatch, board.isDigits())};
    }
    if (judged.better) {
        line.codesLeft = {judged.left, *judged.better};
    } else if (!wins) {
        detail << tr("Codes left: from %L1 to %L2.").arg(judged.played.remaining).arg(judged.left.thisTime);
    }
    if (board.coaching.showsWorking && !presented) { // A room could not read so much.
        detail << tr("Guesses to go, on average: %1 (at best %2).")
                      .arg(CoachText::average(judged.played), CoachText::average(judged.best));
    }
    line.detail = ReportText::sentences(detail);
    return line;
}

QString MemoReport::summaryOf(const MemoBoardView& board) {
    if (!board.frame.policy.givesStars) {
        return tr("The computer usually needs %n try(s).", nullptr,
                  qRound(board.review->opening().expectedGuesses));
    }
    const bool isFaultless = !board.review->firstFault();
    if (board.round.outcome != Outcome::Won && !isFaultless) {
        return tr("Next time, make each guess fit the rows above it.");
    }
    return ReportText::summary(isFaultless ? tr("Every guess made sense.") : QString(), board.frame.ending,
                               tr("For another star, make each guess fit the rows above it."));
}

Report MemoReport::ofPuzzle(const MemoBoardView& board) {
    const Ending& ending = board.frame.ending;
    const bool solved = board.round.outcome == Outcome::Won;
    Report report{.headline = solved ? tr("You solved it!") : tr("The secret is at the top."),
                  .summary = ReportText::summary(solved ? tr("Only this secret fits every row.") : QString(),
                                                 ending, tr("Be right first time for another star.")),
                  .hasStars = true,
                  .stars = ending.stars,
                  .chosen = ending.reviewed,
                  .invitation = tr("These steps lead to the answer. Click one to see it."),
                  .rules = board.rules()};
    const proof::Wording wording = wordingFor(board.rules());
    for (const proof::Scene& scene : board.scenes()) {
        report.lines << ReportLine{QString::number(report.lines.size() + 1),
                                   {},
                                   HintText::nameOf(scene, board.rules()),
                                   {},
                                   toQString(wording.text(scene))};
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
    report.summary = summaryOf(board);
    const SkillAndLuck figures{board.review->skill(), board.review->luck()};
    if (givesStars) {
        report.stars = ending.stars;
        report.figures = figures;
        report.toCopy = ReportText::toCopy(board.frame, name, boardFor(board.rules()), board.rowsPlayed());
    }
    if ((presented || !givesStars) &&
        !board.coaching.showsWorking) { // There, reasoning waits to be asked for.
        return report;
    }
    for (int row = 0; row < std::ssize(board.review->rows); ++row) {
        report.lines << lineFor(row, board, presented);
    }
    if (presented) { // The rows need its room.
        report.summary.clear();
    }
    report.figures = figures;
    report.chosen = ending.reviewed;
    const auto fault = board.review->firstFault();
    report.invitation = fault ? tr("Click row %1 to see what went wrong.").arg(*fault + 1)
                              : tr("Click a row to see how good it was.");
    report.tryAgain =
        ending.canTryAgain ? tr("Try again from row %1").arg(ending.reviewed.value_or(0) + 1) : QString();
    return report;
}

} // namespace guesswork::ui
