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

QString CoachText::nothingFollows(const MemoBoardView& board) {
    if (board.rowsPlayed() == 0) {
        return tr("Nothing is known yet. Try any row, and its marks will tell you something.");
    }
    return board.reasoning->working.codesLeft.back() == 1
               ? tr("Your notes have a tick for every place. That is the secret!")
               : tr("Your notes have all that these rows can tell. Now try a guess that fits them.");
}

Speech CoachText::hint(const MemoBoardView& board, bool withFigures) {
    const command::ShowHint hint = board.coaching.hint;
    if (hint.step == HintStep::Guess) {
        return {tr("Hint"), advice(board.reasoning->best.value(), withFigures)};
    }
    const proof::Step* step = board.shownStep();
    if (step == nullptr) {
        return {tr("Hint"), nothingFollows(board)};
    }
    const proof::Wording wording = wordingFor(board.rules());
    const proof::Step& whole = *board.reasoning->hint;
    if (step != &whole) {
        return {tr("What if? Step %1 of %2").arg(*hint.inner + 1).arg(whole.steps.size()),
                toQString((hint.inner == 0 ? wording.supposition(*whole.supposed) + ' ' : "") +
                          wording.reason(*step)),
                step->isImpossible ? tr("That cannot be!") : toQString(wording.conclusion(*step))};
    }
    return {toQString(wording.nameOf(step->technique())), toQString(wording.reason(*step)),
            toQString(hint.step == HintStep::Question ? wording.question(*step) : wording.conclusion(*step))};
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

QString CoachText::explanation(int row, const memo::View& view) {
    using memo::Mark;
    const auto& [guess, marks] = view.rows.at(row);
    QStringList parts;
    if (view.rules.marking == memo::Marking::Counts) {
        parts << tr("Row %1 has %2 in the right place, and %3 in a wrong place.")
                     .arg(row + 1)
                     .arg(numberWord(marks.count(Mark::Black)), numberWord(marks.count(Mark::White)));
        if (marks.count(Mark::None) < marks.size()) {
            parts << tr("The marks do not say which.");
        }
    } else {
        for (int place = 0; place < guess.size(); ++place) {
            std::array meanings{guess.count(guess[place]) > 1 ? tr("The secret has no extra %1.")
                                                              : tr("%1 is not in the secret."),
                                tr("%1 belongs somewhere else."), tr("%1 is in the right place.")};
            // The peg stays on the line of the word after it.
            parts << meanings.at(static_cast<int>(marks[place]))
                         .replace(QStringLiteral("%1 "), QStringLiteral("%1\u00A0"))
                         .arg(pegText(guess[place]));
        }
    }
    return parts.join(u' ');
}

QString CoachText::guide(const MemoBoardView& board) {
    if (board.rowsPlayed() == 0) {
        return board.isDigits() ? tr("The secret is a row of digits. Try any digits you like. The marks will "
                                     "tell you how close you are.")
                                : tr("The secret is a row of colours. Try any colours you like, then press "
                                     "“Check”. The marks will tell you how close you are.");
    }
    return explanation(0, board.round) + u'\n' +
           (board.rules().marking == memo::Marking::Positions
                ? tr("Now keep the black ones, move the white ones, and swap the rest.")
                : tr("Now try a different row, and see how the marks change."));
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
