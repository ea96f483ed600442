#include "ui/memo/parts/coach_text.h"

#include "ui/pegs/sentence.h"
#include "ui/widgets/strings.h"

#include <QLocale>

namespace guesswork::ui {

QString CoachText::average(const solver::Advice& advice) {
    return (advice.isBest ? QString() : QStringLiteral("≈")) +
           QLocale().toString(advice.expectedGuesses, 'f', 2);
}

QString CoachText::numberWord(int number) {
    //: This and the next six count digits or pegs: "In the right place: three."
    return std::array{tr("none"), tr("one"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six")}.at(
        number);
}

QString CoachText::rowList(const std::vector<int>& rows) {
    QStringList numbers;
    for (const int row : rows) {
        numbers << QString::number(row + 1);
    }
    const QString last = numbers.takeLast();
    return numbers.isEmpty() ? last : tr("%1 and %2").arg(numbers.join(QStringLiteral(", ")), last);
}

QString CoachText::advice(const solver::Advice& advice, bool withFigures) {
    const QString guess = pegText(advice.guess);
    if (advice.remaining == 1) {
        return tr("Only %1 fits every row.").arg(guess);
    }
    QStringList parts{(advice.isBest ? tr("The best guess is %1.") : tr("A good guess is %1.")).arg(guess),
                      advice.mayBeSecret ? tr("It may be the secret.")
                                         : tr("It is not the secret, but it will help you find it.")};
    if (withFigures) {
        parts << tr("After this guess, no more than %L1 of the %L2 codes will be left.")
                     .arg(advice.largestPart)
                     .arg(advice.remaining)
              << tr("Guesses to go, on average: %1.").arg(average(advice));
    }
    return parts.join(u' ');
}

QString CoachText::wholeHint(const proof::Reasoning& reasoning, const memo::Rules& rules) {
    const QString step = reasoning.hint ? toQString(wordingFor(rules).text(*reasoning.hint)) : QString();
    return (step + u'\n' + (reasoning.best ? advice(*reasoning.best, false) : QString())).trimmed();
}

QString CoachText::split(const solver::Advice& advice) {
    const QString guess = pegText(advice.guess);
    if (advice.remaining == 1) {
        return tr("Only %1 fits every row.").arg(guess);
    }
    //: %1 is a guess. Keep it short: both sentences share three lines of 32 characters.
    return tr("%1 sorts %L2 codes into %n group(s).", nullptr, advice.parts)
               .arg(guess)
               .arg(advice.remaining) +
           u' ' + tr("The largest has %L1.").arg(advice.largestPart);
}

QString CoachText::countsOf(int row, const memo::Marks& marks) {
    return tr("Row %1 has %2 in the right place, and %3 in a wrong place.")
        .arg(row + 1)
        .arg(numberWord(marks.count(memo::Mark::Black)), numberWord(marks.count(memo::Mark::White)));
}

QString CoachText::explanation(int row, const memo::View& view) {
    using memo::Mark;
    const auto& [guess, marks] = view.rows.at(row);
    if (view.rules.marking == memo::Marking::Counts) {
        return countsOf(row, marks) + (marks.count(Mark::None) < marks.size()
                                           ? u' ' + tr("The marks do not say which.")
                                           : QString());
    }
    const std::array meanings{view.rules.repeats ? tr("Not needed: %1") : tr("Not in the secret: %1"),
                              tr("In a wrong place: %1"), tr("In the right place: %1")};
    QStringList lines;
    for (const Mark mark : {Mark::Black, Mark::White, Mark::None}) {
        QString pegs;
        for (int place = 0; place < guess.size(); ++place) {
            pegs += marks[place] == mark ? pegText(guess[place]) : QString();
        }
        if (!pegs.isEmpty()) {
            lines << meanings.at(static_cast<int>(mark)).arg(pegs) + u'.';
        }
    }
    return lines.join(u'\n');
}

QString CoachText::guide(const MemoBoardView& board) {
    if (board.rowsPlayed() == 0) {
        return board.isDigits()
                   ? tr("I have hidden a row of digits. Try a row of different digits!")
                   : tr("I have hidden a row of colours. Try a row of different colours, and press “Check”!");
    }
    if (board.rules().marking == memo::Marking::Counts) {
        return countsOf(0, board.round.rows.front().marks) + u'\n' +
               tr("Now try a different row, and see how the marks change.");
    }
    return tr("A black mark says “keep me here”, and a white mark says “move me”.") + u'\n' +
           (board.rules().repeats ? tr("Swap a peg with no mark for another colour.")
                                  : tr("A peg with no mark is not in the secret."));
}

QString CoachText::survivors(const solver::Working& working) {
    QStringList codes;
    for (const memo::Code& code : working.survivors) {
        codes << pegText(code);
    }
    return codes.isEmpty() ? QString() : tr("Still possible: %1").arg(codes.join(QStringLiteral(", ")));
}

Message CoachText::computerStep(const MemoBoardView& board) {
    const bool positions = board.rules().marking == memo::Marking::Positions;
    if (board.marking && board.marking->reopenedRow) {
        return {tr("Mark row %1 again, then press “Check”.").arg(*board.marking->reopenedRow + 1)};
    }
    if (!board.reasoning) {
        return {tr("Thinking…")};
    }
    if (const auto& clash = board.reasoning->clash; !clash.empty()) {
        return {(clash.size() == 1
                     ? tr("The marks of row %1 cannot be true. Click the row to correct it.")
                     : tr("The marks of rows %1 cannot all be true. Click a row to correct it."))
                    .arg(rowList(clash)),
                Tone::Bad};
    }
    if (!board.marking) {
        return {tr("This is my guess. Press “Check” to see its marks.")};
    }
    const QString step = positions ? tr("Mark my guess place by place, then press “Check”.")
                                   : tr("Count the marks for my guess, then press “Check”.");
    return {board.rowsPlayed() == 0 ? tr("Think of a secret.") + u' ' + step : step};
}

Message CoachText::computerResult(const memo::View& view) {
    if (view.outcome == Outcome::Lost && std::ssize(view.rows) < view.rules.rows) {
        return {tr("The secret is at the top.")};
    }
    return view.outcome == Outcome::Won
               ? Message{tr("I found it in %n try(s).", nullptr, static_cast<int>(view.rows.size()))}
               : Message{tr("You win! I have run out of rows."), Tone::Good};
}

} // namespace guesswork::ui
