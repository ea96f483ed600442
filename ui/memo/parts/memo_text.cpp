#include "ui/memo/parts/memo_text.h"

#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

using memo::Mark;

bool isDigits(const memo::Rules& rules) {
    return rules.board == memo::Board::Digits;
}

} // namespace

QString MemoText::symbolNames(const memo::Code& code, const memo::Rules& rules) {
    QStringList names;
    for (const memo::Symbol symbol : code) {
        names << PegText::name(symbol, rules);
    }
    return names.join(QStringLiteral(", "));
}

QString MemoText::title(const memo::Rules& rules) {
    const std::array<QString, memo::ruleSets.size()> titles{
        tr("Memo"),  tr("Memo with repeats"), tr("Memo with counts"), tr("Mastermind"), tr("Super"),
        tr("Digits")};
    const auto index =
        std::ranges::find(memo::ruleSets, rules, &memo::NamedRules::rules) - memo::ruleSets.begin();
    const std::array<QString, memo::ruleSets.size()> levels{tr("Easy"), tr("Medium"),    tr("Medium"),
                                                            tr("Hard"), tr("Very hard"), tr("Hard")};
    return index < std::ssize(titles) ? levels.at(index) + QStringLiteral(": ") + titles.at(index)
                                      : tr("My rules");
}

QString MemoText::rulesName(const memo::Rules& rules) {
    // Each number has a phrase of its own, so that every noun can agree with it.
    QStringList sizes{tr("%n place(s)", nullptr, rules.pegs), tr("%n try(s)", nullptr, rules.rows)};
    if (std::ranges::count(memo::ruleSets, rules, &memo::NamedRules::rules) == 0) {
        sizes.insert(1, rules.board == memo::Board::Digits ? tr("%n digit(s)", nullptr, rules.symbols)
                                                           : tr("%n colour(s)", nullptr, rules.symbols));
    }
    return title(rules) + QStringLiteral(" · ") + sizes.join(QStringLiteral(", "));
}

QString MemoText::rulesInFull(const memo::Rules& rules) {
    return QStringLiteral("%1 (%2, %3)")
        .arg(rulesName(rules), rules.repeats ? tr("repeats") : tr("no repeats"),
             rules.marking == memo::Marking::Positions ? tr("a mark for each place")
                                                       : tr("marks tell how many, not which"));
}

QString MemoText::marksInWords(const memo::Marks& marks, const memo::Rules& rules) {
    if (rules.marking == memo::Marking::Counts) {
        return tr("Right place: %1. Wrong place: %2.")
            .arg(marks.count(Mark::Black))
            .arg(marks.count(Mark::White));
    }
    const std::array names{tr("no mark"), tr("wrong place"), tr("right place")};
    QStringList each;
    for (const Mark mark : marks) {
        each << names.at(static_cast<int>(mark));
    }
    return tr("Marks: %1.").arg(each.join(QStringLiteral(", ")));
}

QStringList MemoText::pegByPeg(const memo::Code& secret, const memo::Code& guess) {
    const memo::Pairing pairing = memo::pairPegs(secret, guess);
    QStringList lines;
    for (int place = 0; place < guess.size(); ++place) {
        const QString symbol = pegText(guess[place]);
        switch (memo::markAt(pairing, place)) {
        case Mark::Black: lines << tr("%1 is in the right place.").arg(symbol); break;
        case Mark::White: lines << tr("%1 belongs in place %2.").arg(symbol).arg(*pairing[place] + 1); break;
        case Mark::None:
            lines << (secret.count(guess[place]) > 0 ? tr("%1 has been counted already.")
                                                     : tr("%1 is not in the secret."))
                         .arg(symbol);
            break;
        }
    }
    return lines;
}

Message MemoText::result(const memo::View& view) {
    if (view.outcome == Outcome::Won) {
        return {tr("You cracked it in %n try(s)!", nullptr, static_cast<int>(view.rows.size())), Tone::Good};
    }
    return {view.secret ? tr("Good try! The secret is at the top.") : tr("Good try! That was the last row.")};
}

std::optional<Message> MemoText::trouble(const MemoBoardView& board) {
    const auto say = [&board](const QString& ofColours, const QString& ofDigits) {
        return Message{board.isDigits() ? ofDigits : ofColours, Tone::Bad};
    };
    if (board.inputError == InputError::UnknownSymbol) {
        QStringList letters;
        for (int symbol = 0; symbol < board.rules().symbols; ++symbol) {
            letters << letterOf(static_cast<memo::Symbol>(symbol), board.rules());
        }
        return Message{tr("That key is not in this game. Use %1.").arg(letters.join(u' ')), Tone::Bad};
    }
    for (int place = 0; place < board.rules().pegs; ++place) {
        // The symbol goes unnamed, since it may be part of a masked secret.
        if (board.draft.isRepeat(place, board.rules())) {
            return say(tr("Each colour may be used only once. Click a marked peg to take it out."),
                       tr("Each digit may be used only once. Click a marked digit to change it."));
        }
    }
    if (board.inputError == InputError::RowPlayedBefore) {
        const auto row = std::ranges::find(board.round.rows, board.draft.code(), &memo::Row::guess) -
                         board.round.rows.begin();
        return Message{
            tr("You tried this in row %1. Change it, or press “Check” to play it again.").arg(row + 1),
            Tone::Bad};
    }
    if (board.inputError == InputError::RowFull) {
        return say(tr("The row is full. Click a peg to take it out."),
                   tr("The row is full. Click a digit to change it."));
    }
    if (board.contradictedRow && !board.puzzle) { // A puzzle has its own words for that.
        return Message{
            tr("Row %1 shows that this cannot be the secret. Change it, or press “Check” to play it anyway.")
                .arg(*board.contradictedRow + 1),
            Tone::Bad};
    }
    if (board.inputError == InputError::RowIncomplete) {
        return say(tr("Fill every hole first."), tr("Fill every cell first."));
    }
    return std::nullopt;
}

QString MemoText::guessingStep(const MemoBoardView& board) {
    const memo::Rules& rules = board.rules();
    QString step = tr("Click the colours to fill the row.");
    if (board.draft.code()) {
        step = tr("Press “Check” to see the marks.");
    } else if (board.isDigits()) {
        step = rules.repeats ? tr("Click %n digit(s).", nullptr, rules.pegs)
                             : tr("Click %n different digit(s).", nullptr, rules.pegs);
    }
    const bool last = board.rowsPlayed() + 1 == rules.rows;
    return (last ? tr("Last row!") : tr("Row %1 of %2.").arg(board.rowsPlayed() + 1).arg(rules.rows)) + u' ' +
           step;
}

QStringList MemoText::howToPlay(const memo::Rules& rules) {
    QStringList steps;
    steps << (isDigits(rules) ? tr("The secret is a row of %n digit(s).", nullptr, rules.pegs)
                              : tr("The secret is a row of %n colour(s).", nullptr, rules.pegs)) +
                 u' ' +
                 (rules.repeats ? tr("The same one may be there twice, or more.")
                                : tr("They are all different."));
    steps << (isDigits(rules)
                  ? tr("Click digits to fill a row with your guess. The marks tell you how close it is.")
                  : tr("Click colours to fill a row with your guess, then press “Check”."));
    if (rules.marking == memo::Marking::Positions) {
        steps << tr("Each peg gets its own mark. Black: it is in the right place. White: it belongs "
                    "somewhere else. No mark: the secret has no place for it.");
    } else if (isDigits(rules)) {
        steps << tr("Black marks count the digits in the right place. White marks count those that belong "
                    "somewhere else.");
    } else {
        steps << tr("A black mark: some peg is in the right place. A white mark: some peg belongs somewhere "
                    "else. The marks do not say which.");
    }
    return steps << tr("Find the secret in %n try(s). Cross out in your notes what cannot be true.", nullptr,
                       rules.rows);
}

QString MemoText::keys(const memo::Rules& rules) {
    if (isDigits(rules)) {
        return tr(
            "Keyboard: type the digits. Backspace takes one back, the arrows move, and X goes to the notes.");
    }
    return tr(
        "Keyboard: type a peg’s letter or number, and Enter to check. Backspace takes one back, the arrows "
        "move, Up copies the last row, and X goes to the notes.");
}

} // namespace guesswork::ui
