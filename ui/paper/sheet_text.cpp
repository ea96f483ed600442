#include "ui/paper/sheet_text.h"

#include "ui/pegs/mark_art.h"
#include "ui/pegs/symbol_art.h"

namespace guesswork::ui {

QString SheetText::dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

QString SheetText::title(const SheetChoices& choices) {
    switch (choices.kind) {
    case SheetKind::Puzzles: return tr("Crack the code");
    case SheetKind::Words:
        return std::array{tr("Fill in the words"), tr("Fill in the words"), tr("Jumbled words"),
                          tr("Word search")}
            .at(static_cast<int>(choices.task));
    case SheetKind::Boards: break;
    }
    if (std::holds_alternative<memo::Rules>(choices.rules)) {
        return tr("Memo for two");
    }
    if (!choices.flower) {
        return tr("Hangman");
    }
    //: The word game with a flower for its picture. It must not speak of a gallows or of hanging.
    return tr("Save the flower");
}

QString SheetText::instructions(const SheetChoices& choices) {
    if (choices.kind == SheetKind::Words) {
        return aboutWords(choices);
    }
    const auto* rules = std::get_if<memo::Rules>(&choices.rules);
    if (rules == nullptr) {
        return aboutWordGame(std::get<hangman::Rules>(choices.rules), choices.flower);
    }
    const QString task =
        choices.kind == SheetKind::Puzzles
            ? tr("Each row is a guess, and its marks tell how close it is. Only one secret "
                 "fits them all. Can you find it?")
            : tr("One player writes it down and hides it. The other guesses, row by row, and "
                 "gets marks for each guess.");
    return QStringList{aboutSecret(*rules), task, aboutMarks(*rules)}.join(u' ').trimmed();
}

QString SheetText::aboutWords(const SheetChoices& choices) {
    switch (choices.task) {
    case WordTask::FillIn: return tr("Which words are hiding here? Write one letter in each empty box.");
    case WordTask::WordBank:
        return tr("Find a place for each word in the frame. Write one letter in each empty box.");
    case WordTask::Anagrams:
        return tr("The letters are jumbled. Write them in the boxes in the right order.");
    case WordTask::WordSearch: break;
    }
    return std::array{
        tr("Find each word and draw a ring round it. The words go across or down."),
        tr("Find each word and draw a ring round it. The words go across, down or at a slant."),
        tr("Find each word and draw a ring round it. The words go in any direction, even backwards.")}
        .at(static_cast<int>(choices.level));
}

QString SheetText::aboutSecret(const memo::Rules& rules) {
    if (rules.board == memo::Board::Digits) {
        return rules.repeats ? tr("The secret is a row of %n digit(s), and a digit may come more than once.",
                                  nullptr, rules.pegs)
                             : tr("The secret is a row of %n different digit(s).", nullptr, rules.pegs);
    }
    return rules.repeats ? tr("The secret is a row of %n colour(s), and a colour may come more than once.",
                              nullptr, rules.pegs)
                         : tr("The secret is a row of %n different colour(s).", nullptr, rules.pegs);
}

QString SheetText::aboutMarks(const memo::Rules& rules) {
    QStringList sentences;
    if (rules.marking == memo::Marking::Positions) {
        sentences << tr("The first mark is for the first place, and so on.");
    } else if (!hasMarkColumns(rules)) {
        sentences << tr("The marks do not say which colour they are for.");
    }
    if (rules.repeats) {
        sentences << tr("Each place in the secret can only be matched once.");
    }
    return sentences.join(u' ');
}

QString SheetText::aboutWordGame(const hangman::Rules& rules, bool flower) {
    const QString setting =
        rules.set == hangman::RuleSet::Penjat
            ? tr("One player thinks of a word of six letters. The other guesses it, letter by letter.")
            : tr("One player thinks of a word and draws a box on a line for each of its letters. The other "
                 "guesses it, letter by letter.");
    const QString miss =
        flower ? tr("Write a right letter in its places. For a wrong one, cross out a petal.")
               : tr("Write a right letter in its places. For a wrong one, trace more of the figure.");
    return QStringList{setting, miss, tr("The game is lost after %n wrong letter(s).", nullptr, rules.misses)}
        .join(u' ');
}

QString SheetText::level(solver::Difficulty level) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}.at(static_cast<int>(level));
}

QString SheetText::meaning(memo::Mark mark, const memo::Rules& rules) {
    if (hasMarkColumns(rules)) {
        return mark == memo::Mark::Black ? tr("how many digits are in the right place")
                                         : tr("how many belong in another place");
    }
    switch (mark) {
    case memo::Mark::Black: return tr("in the right place");
    case memo::Mark::White: return tr("belongs in another place");
    case memo::Mark::None: break;
    }
    return rules.repeats ? tr("not in the secret, or you used it too many times") : tr("not in the secret");
}

} // namespace guesswork::ui
