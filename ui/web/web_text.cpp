#include "ui/web/web_text.h"

#include "ui/homework/homework_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/pegs/symbol_art.h"

#include <QJsonArray>

namespace guesswork::ui {

WebText::WebText(const homework::Homework& homework) {
    addForAll(homework);
    if (const auto* set = std::get_if<homework::Words>(&homework.items)) {
        addForWords(set->rules, homework.look.flower);
        return;
    }
    addForCodes(homework.memoRules());
    if (homework.board() == BoardId::Puzzles) {
        addForPuzzles(homework.memoRules());
    } else {
        addForSecrets(homework.memoRules());
    }
}

QString WebText::needsBrowser() {
    return tr("To do this homework, open the file in a web browser, with JavaScript on.");
}

void WebText::add(std::initializer_list<std::pair<const char*, QString>> named) {
    for (const auto& [name, sentence] : named) {
        sentences_[QLatin1String(name)] = sentence;
    }
}

void WebText::addList(const char* name, const QStringList& list) {
    lists_[QLatin1String(name)] = QJsonArray::fromStringList(list);
}

void WebText::addForAll(const homework::Homework& homework) {
    add({{"introduction", HomeworkText::introduction(homework)},
         {"startsAreCounted", HomeworkText::startsAreCounted()},
         {"started", HomeworkText::started()},
         {"askName", tr("What is your name?")},
         {"start", tr("Start")},
         {"nameIsUsed",
          tr("“%1” has played this here already. If that was you, press “Start” again. If not, add "
             "the first letter of your surname.")},
         //: On a button, for the next pupil at a shared device
         {"notMe", tr("Not me")},
         {"progress", tr("%1 of %2")},
         {"help", tr("How to play")},
         {"hint", tr("Hint")},
         {"next", tr("Next")},
         {"getReceipt", tr("Get my receipt")},
         {"finished", tr("Finished! You found %1 of %2.")},
         {"sendReceipt", tr("This is your receipt. Send it to your teacher.")},
         {"reported",
          tr("Your school’s site has your result. This is your receipt, in case your teacher asks for it.")},
         {"howToSend", tr("Press “Copy”, and paste it into a message. Or save it, and send the file.")},
         {"copy", tr("Copy")},
         {"save", tr("Save…")},
         {"copied", tr("Copied. Now paste it into a message to your teacher.")},
         {"notCopied", tr("This browser would not copy it. Copy the receipt yourself, or save it.")},
         {"cannotKeep", tr("This browser cannot keep your moves. Do not close or reload the page until you "
                           "have your receipt.")},
         {"cannotReport", tr("Your school’s site is not getting your moves. Finish without closing the page, "
                             "and send the receipt to your teacher.")},
         {"movesLost", tr("Your earlier moves could not be read, so this homework starts again.")}});
}

void WebText::addForWords(const hangman::Rules& rules, bool flower) {
    add({{"pick", tr("Pick a letter.")},
         {"another", tr("Pick another letter.")},
         {"lastMiss", tr("Pick with care: one more miss ends the game.")},
         {"hit", tr("Yes, %1 is in the word!")},
         {"miss", tr("There is no %1 in the word.")},
         {"tried", tr("You have tried %1 already.")},
         {"noLetter", tr("“%1” is not a letter.")},
         {"foreign", tr("“%1” is not in this alphabet.")},
         {"waiting", tr("Press Enter for %1, or keep typing for %2.")},
         {"letterHint", tr("Try %1. That letter is often in words like this.")},
         {"perfect", tr("Perfect! Not a single miss.")},
         {"wordFound", tr("Well done! You found the word.")},
         {"wordLost", tr("Good try! This was the word.")},
         {"missed", tr("Missed: %1")},
         {"word", tr("The word: %1")},
         {"blank", tr("blank")},
         {"space", tr("space")},
         {"picture", tr("Picture clue")},
         {"letters", tr("Letters")},
         {"hitKey", tr("%1, in the word")},
         {"missKey", tr("%1, not in the word")}});
    QStringList left;
    for (int misses = 0; misses <= rules.misses; ++misses) {
        left << tr("%n miss(es) left", nullptr, misses);
    }
    addList("left", left);
    addList("names", {});
    addList("help", {tr("A word is hidden behind the tiles. Click a letter that might be in it."),
                     tr("If you are right, the letter shows in every place where it stands."),
                     flower ? tr("If not, it is a miss: you lose a heart and a petal falls.")
                            : tr("If not, it is a miss: you lose a heart and the drawing grows."),
                     tr("Find the whole word before the hearts are gone.")});
}

void WebText::addForCodes(const memo::Rules& rules) {
    const bool isDigits = rules.board == memo::Board::Digits;
    add({{"check", tr("Check")},
         {"takeBack", tr("Take back")},
         {"tray", isDigits ? tr("Digits") : tr("Colours")},
         {"rows", tr("Rows")},
         {"row", tr("Row %1: %2.")},
         {"counts", tr("Right place: %1. Wrong place: %2.")},
         {"marks", tr("Marks: %1.")},
         {"place", tr("Place %1: %2")},
         {"empty", tr("empty")},
         {"repeated", tr("%1, repeated")},
         {"crossedOut", tr("%1, crossed out")},
         {"secretWas", tr("The secret was %1.")},
         {"unknownKey", tr("That key is not in this game. Use %1.")},
         {"repeat", isDigits ? tr("Each digit may be used only once. Click a marked digit to change it.")
                             : tr("Each colour may be used only once. Click a marked peg to take it out.")},
         {"rowFull", isDigits ? tr("The row is full. Click a digit to change it.")
                              : tr("The row is full. Click a peg to take it out.")},
         {"rowIncomplete", isDigits ? tr("Fill every cell first.") : tr("Fill every hole first.")},
         {"codeFound", tr("Well done! You found the secret.")},
         {"codeLost", tr("Good try! The secret is at the top.")},
         {"notes", tr("My notes")},
         {"rubOut", tr("Rub out")},
         {"inPlace", tr("%1 in place %2")},
         {"inSecret", tr("%1 in the secret")},
         {"yes", tr("%1: yes")},
         {"no", tr("%1: no")}});
    QStringList letters;
    QStringList names;
    for (int symbol = 0; symbol < rules.symbols; ++symbol) {
        letters << letterOf(static_cast<memo::Symbol>(symbol), rules);
        names << PegText::name(static_cast<memo::Symbol>(symbol), rules);
    }
    addList("letters", letters);
    addList("names", names);
    // In the order of memo::Mark.
    addList("marks", {tr("no mark"), tr("wrong place"), tr("right place")});
    addList("legend",
            rules.marking == memo::Marking::Counts
                ? QStringList{QString(), tr("One is in a wrong place."), tr("One is in the right place.")}
                : QStringList{QString(), tr("It belongs somewhere else."), tr("It is in the right place.")});
}

void WebText::addForSecrets(const memo::Rules& rules) {
    const QString digits = rules.repeats ? tr("Click %n digit(s).", nullptr, rules.pegs)
                                         : tr("Click %n different digit(s).", nullptr, rules.pegs);
    add({{"fill", rules.board == memo::Board::Digits ? digits : tr("Click the colours to fill the row.")},
         {"ready", tr("Press “Check” to see the marks.")},
         {"rowPlayed", tr("You tried this in row %1. Change it, or press “Check” to play it again.")},
         {"codeHint", tr("Try %1. It may be the secret.")},
         {"lastRowLost", tr("Good try! That was the last row.")},
         {"reveal", tr("Reveal")}});
    QStringList left{QString(), tr("Last row!")};
    for (int row = rules.rows - 1; row >= 1; --row) {
        left << tr("Row %1 of %2.").arg(row).arg(rules.rows);
    }
    addList("left", left);
    addList("help", MemoText::howToPlay(rules) << MemoText::keys(rules));
}

void WebText::addForPuzzles(const memo::Rules& rules) {
    add({{"fill",
          rules.repeats
              ? tr("Only one secret fits these rows. The same one may be in it twice. Put it in the last "
                   "row.")
              : tr("Only one secret fits these rows. Nothing is in it twice. Put it in the last row.")},
         {"ready", tr("Press “Check” when you are sure.")},
         {"clash",
          tr("Not yet. If that were the secret, row %1 would have other marks. Change your answer.")},
         {"goOn", tr("Go on")},
         {"showMe", tr("Show me")},
         {"writeDown", tr("Write it down")},
         {"stepByStep", tr("Step by step")},
         {"notesComplete", tr("Your notes have a tick for every place. That is the secret!")}});
    QStringList left;
    for (int answers = 0; answers < homework::answersToAPuzzle; ++answers) {
        left << tr("You can answer %n more time(s).", nullptr, answers);
    }
    left << tr("You can answer %n time(s).", nullptr, homework::answersToAPuzzle);
    addList("left", left);
    addList("help",
            {tr("In a puzzle, the guesses have been made for you. Their marks leave only one secret."),
             tr("Work it out in your notes. Click a box once for a cross, and again for a tick."),
             tr("Put your answer in the last row, and press “Check”."), MemoText::keys(rules)});
}

} // namespace guesswork::ui
