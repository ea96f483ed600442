#include "ui/memo/coach/coach_text.h"

#include "ui/memo/memo_text.h"
#include "ui/memo/symbol_art.h"
#include "ui/widgets/strings.h"

#include <QLocale>

namespace guesswork::ui {
namespace {

using memo::Mark;

QString written(const memo::Code& code, const memo::Rules& rules) {
    return toQString(memo::toText(code, rules));
}

QString average(const solver::Advice& advice) {
    return (advice.isBest ? QString() : QStringLiteral("≈")) +
           QLocale().toString(advice.expectedGuesses, 'f', 2);
}

} // namespace

QString CoachText::numberWord(int number) {
    //: This and the next five count digits or pegs: "exactly three of these", "three of the four digits"
    const std::array words{tr("one"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six")};
    return words.at(number - 1);
}

QString CoachText::listOf(QStringList items) {
    const QString last = items.takeLast();
    return items.isEmpty() ? last : tr("%1 and %2").arg(items.join(QStringLiteral(", ")), last);
}

QString CoachText::rowList(const std::vector<int>& rows) {
    QStringList numbers;
    for (const int row : rows) {
        numbers << QString::number(row + 1);
    }
    return listOf(numbers);
}

QString CoachText::conclusion(const solver::Deduction& deduction, const memo::Rules& rules) {
    QStringList names;
    for (const memo::Symbol symbol : deduction.symbols) {
        names << MemoText::symbolName(symbol, rules);
    }
    const QString symbols = listOf(names);
    const bool one = names.size() == 1;
    switch (deduction.kind) {
        using enum solver::Deduction::Kind;
    case Absent: return (one ? tr("%1 is not in the secret") : tr("%1 are not in the secret")).arg(symbols);
    case Present: return (one ? tr("%1 is in the secret") : tr("%1 are in the secret")).arg(symbols);
    case Exactly:
        return deduction.count == 1 ? tr("exactly one of %1 is in the secret").arg(symbols)
                                    : tr("exactly %1 of these are in the secret: %2")
                                          .arg(numberWord(deduction.count), symbols);
    case AtLeastOne: return tr("at least one of %1 is in the secret").arg(symbols);
    case Copies: return tr("%1 is in the secret exactly %n time(s)", nullptr, deduction.count).arg(symbols);
    case InPlace: return tr("%1 stands in place %2").arg(symbols).arg(deduction.place + 1);
    case NotInPlace: break;
    }
    return tr("%1 is not in place %2").arg(symbols).arg(deduction.place + 1);
}

QString CoachText::deduction(const solver::Deduction& deduction, const memo::Rules& rules) {
    const bool one = deduction.rows.size() == 1;
    const QString rows = rowList(deduction.rows);
    if (!deduction.accountedFor) {
        return (one ? tr("Row %1 shows that %2.") : tr("Rows %1 show that %2."))
            .arg(rows, conclusion(deduction, rules));
    }
    const bool digits = rules.board == memo::Board::Digits;
    const QString all = digits ? tr("all the secret’s digits") : tr("all the secret’s pegs");
    const QString share = *deduction.accountedFor == rules.pegs
                              ? all
                              : (digits ? tr("%1 of the %2 digits") : tr("%1 of the %2 pegs"))
                                    .arg(numberWord(*deduction.accountedFor), numberWord(rules.pegs));
    return (one ? tr("Row %1 accounts for %2, so %3.") : tr("Rows %1 account for %2, so %3."))
        .arg(rows, share, conclusion(deduction, rules));
}

QString CoachText::nothingFollows(const solver::Working& working) {
    return working.codesLeft.size() == 1
               ? tr("Nothing is known yet: any of the %L1 codes could be the secret.")
                     .arg(working.codesLeft.back())
               : tr("Nothing simple follows from these rows yet.");
}

QString CoachText::advice(const solver::Advice& advice, const memo::Rules& rules) {
    const QString guess = written(advice.guess, rules);
    if (advice.remaining == 1) {
        return tr("Only %1 fits every row.").arg(guess);
    }
    return QStringList{
        (advice.isBest ? tr("The best guess is %1.") : tr("A good guess is %1.")).arg(guess),
        advice.mayBeSecret ? tr("It may be the secret.")
                           : tr("It cannot be the secret, but its marks tell more."),
        tr("Whatever its marks, it leaves at most %L1 of the %L2 codes.")
            .arg(advice.largestPart)
            .arg(advice.remaining),
        tr("Guesses to go, on average: %1.").arg(average(advice)),
    }
        .join(u' ');
}

QString CoachText::wholeHint(const solver::Reasoning& reasoning, const memo::Rules& rules) {
    const QString guess = advice(reasoning.best.value(), rules);
    return reasoning.deduction ? deduction(*reasoning.deduction, rules) + u'\n' + guess : guess;
}

QString CoachText::split(const solver::Advice& advice, const memo::Rules& rules) {
    const QString guess = written(advice.guess, rules);
    if (advice.remaining == 1) {
        return tr("Only %1 fits every row.").arg(guess);
    }
    //: %1 is a guess. Keep it short: both sentences share three lines of 32 characters.
    return tr("%1 sorts %L2 codes into %n group(s).", nullptr, advice.parts)
               .arg(guess)
               .arg(advice.remaining) +
           u' ' + tr("The largest has %L1.").arg(advice.largestPart);
}

QString CoachText::review(int row, const solver::Reasoning& reasoning, const memo::Rules& rules) {
    const solver::Advice& played = reasoning.played.value();
    const solver::Advice& best = reasoning.best.value();
    const auto figures = [&rules](const QString& title, const solver::Advice& advice) {
        return tr("%1 %2: leaves at most %L3; guesses to go: %4")
            .arg(title, written(advice.guess, rules))
            .arg(advice.largestPart)
            .arg(average(advice));
    };
    constexpr double rounding = 1e-9;
    // Estimates are too rough to rank two guesses, so they are then compared by what they leave.
    const bool exact = played.isBest && best.isBest;
    const bool asGood = exact ? played.expectedGuesses <= best.expectedGuesses + rounding
                              : played.largestPart <= best.largestPart;
    QStringList lines{tr("Row %1 took the codes left from %L2 to %L3.")
                          .arg(row + 1)
                          .arg(played.remaining)
                          .arg(reasoning.leftAfterPlayed),
                      figures(tr("Played"), played)};
    if (best.guess != played.guess) {
        lines << figures(best.isBest ? tr("Best") : tr("Good"), best);
    }
    if (asGood) {
        lines << (exact ? tr("No guess was better!") : tr("A good guess!"));
    }
    return lines.join(u'\n');
}

QString CoachText::explanation(int row, const memo::View& view) {
    const auto& [guess, marks] = view.rows.at(row);
    QStringList parts{tr("Row %1:").arg(row + 1)};
    if (view.secret) {
        parts << MemoText::pegByPeg(*view.secret, guess, view.rules);
    } else if (view.rules.marking == memo::Marking::Counts) {
        parts << tr("of %1, %2 in the right place, %3 in a wrong place and %4 with no match in the secret. "
                    "The marks do not say which.")
                     .arg(written(guess, view.rules))
                     .arg(marks.count(Mark::Black))
                     .arg(marks.count(Mark::White))
                     .arg(marks.count(Mark::None));
    } else {
        for (int place = 0; place < guess.size(); ++place) {
            const std::array meanings{guess.count(guess[place]) > 1 ? tr("There is no further %1.")
                                                                    : tr("%1 is not in the secret."),
                                      tr("%1 belongs somewhere else."), tr("%1 is in the right place.")};
            parts << meanings.at(static_cast<int>(marks[place])).arg(letterOf(guess[place], view.rules));
        }
    }
    return parts.join(u' ');
}

QString CoachText::survivors(const solver::Working& working, const memo::Rules& rules) {
    QStringList codes;
    for (const memo::Code& code : working.survivors) {
        codes << written(code, rules);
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
