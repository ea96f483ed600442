#pragma once

#include "core/memo/marks.h"
#include "ui/paper/sheet_choices.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// The words on a worksheet, written for a child of eight.
class SheetText {
    Q_DECLARE_TR_FUNCTIONS(SheetText)
public:
    /// Those that are not empty, with a dot between them.
    static QString dotted(QStringList parts);
    static QString title(const SheetChoices& choices);
    static QString instructions(const SheetChoices& choices);
    static QString level(solver::Difficulty level);
    static QString meaning(memo::Mark mark, const memo::Rules& rules);

    static QString answerKey() { return tr("Answer key"); }
    //: At the foot of a worksheet and of its answer key. %1 is a label such as K472, which pairs the two.
    static QString label(const QString& label) { return tr("Sheet %1").arg(label); }
    //: At the foot of an answer key. %1 is the number with which a command makes the same sheet again.
    static QString seed(Seed seed) { return tr("set %1").arg(seed); }
    static QString proofs() { return tr("How to work them out"); }
    //: Beside the place where a pupil writes the solution
    static QString answer() { return tr("Answer"); }
    //: Beside the place on a paper board where the secret is written once the game is over
    static QString secret() { return tr("Secret"); }
    static QString crossOut() { return tr("Cross out what cannot be in it:"); }
    static QString wrongLetters() { return tr("Wrong letters:"); }
    static QString crossOffLetters() { return tr("Cross off the letters you have tried:"); }

private:
    static QString aboutWords(const SheetChoices& choices);
    static QString aboutSecret(const memo::Rules& rules);
    static QString aboutMarks(const memo::Rules& rules);
    static QString aboutWordGame(const hangman::Rules& rules, bool flower);
};

} // namespace guesswork::ui
