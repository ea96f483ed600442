#include "ui/hangman/hangman_text.h"

#include "ui/hangman/answer_card.h"
#include "ui/hangman/gallows.h"
#include "ui/hangman/word_card.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

QString workingText(const HangmanBoardView& board) {
    return board.showsWorking && board.reasoning ? HangmanText::working(*board.reasoning) : QString();
}

} // namespace

QString HangmanText::rulesName(const hangman::Rules& rules) {
    if (rules.set == hangman::RuleSet::Penjat) {
        return tr("Hard: 6 letters, 3 misses");
    }
    return tr("Classic: any word, %n miss(es)", nullptr, rules.misses);
}

QString HangmanText::refusal(const hangman::SecretFault& fault) {
    using enum hangman::SecretFault::Reason;
    switch (fault.reason) {
    case NoLetters: return tr("It has no letters.");
    case NotALetter: return tr("“%1” is not a letter.").arg(toQString(fault.character));
    case NotInAlphabet: return tr("“%1” is not in this alphabet.").arg(toQString(fault.character));
    case TooShort: return tr("It needs at least two letters.");
    case TooLong: return tr("It is longer than %1 characters.").arg(hangman::classicLength.most);
    case NotSixLetters: break;
    }
    return tr("These rules need six letters, and this word has %1.").arg(fault.letters);
}

Message HangmanText::reply(const hangman::Answer& answer, const hangman::View& view) {
    using enum hangman::Answer::Kind;
    const QString letter = toQString(view.writing.shown(answer.letter));
    const QString next = view.missesLeft() == 1 ? tr("Pick with care: one more miss ends the game.")
                                                : tr("Pick another letter.");
    const auto say = [&](const QString& news, Tone tone) {
        return Message{news.arg(letter) + u' ' + next, tone};
    };
    switch (answer.kind) {
    case Hit: return say(tr("Yes, %1 is in the word!"), Tone::Good);
    case Miss: return say(tr("There is no %1 in the word."), Tone::Plain);
    case AlreadyPlayed: return say(tr("You have tried %1 already."), Tone::Bad);
    case NotALetter: return say(tr("“%1” is not a letter."), Tone::Bad);
    case NotInAlphabet: return say(tr("“%1” is not in this alphabet."), Tone::Bad);
    case GameOver: break;
    }
    return {next};
}

QString HangmanText::working(const solver::WordReasoning& reasoning) {
    if (reasoning.wordsLeft == 0) {
        return tr("No word that I know fits.");
    }
    return tr("Words that fit: %L1").arg(reasoning.wordsLeft);
}

QString HangmanText::hint(const solver::LetterAdvice& advice, const text::Writing& writing) {
    const QString letter = toQString(writing.shown(advice.key));
    if (advice.wordsLeft == 0) {
        return tr("Try %1. I do not know this word, so it is only a guess.").arg(letter);
    }
    if (advice.holding == advice.wordsLeft) {
        return tr("Try %1. I am almost sure that it is in the word.").arg(letter);
    }
    return (2 * advice.holding > advice.wordsLeft ? tr("Try %1. I think it is in the word.")
                                                  : tr("Try %1. It may be a miss, but it is worth a try."))
        .arg(letter);
}

QString HangmanText::reasonFor(const solver::LetterAdvice& advice, const text::Writing& writing) {
    const QString letter = toQString(writing.shown(advice.key));
    if (advice.wordsLeft == 0) {
        return tr("Try %1. No word that I know fits, but that letter often stands in such a place.")
            .arg(letter);
    }
    if (advice.holding == advice.wordsLeft) {
        return tr("Try %1. Every word that still fits has it.").arg(letter);
    }
    return tr("Try %1. It is in %L2 of the %L3 words that still fit.")
        .arg(letter)
        .arg(advice.holding)
        .arg(advice.wordsLeft);
}

QString HangmanText::slips(const std::vector<hangman::Slip>& slips, const text::Writing& writing) {
    QStringList steps{QString::number(slips.front().before)};
    for (const hangman::Slip& slip : slips) {
        if (slip.after < slip.before) {
            steps << QStringLiteral("%1\u00A0%2").arg(toQString(writing.shown(slip.key))).arg(slip.after);
        }
    }
    return tr("Words I could still swap to: %1").arg(steps.join(QStringLiteral(" → ")));
}

QString HangmanText::waitingLetter(const std::u32string& waiting, const text::Alphabet& alphabet) {
    QStringList longer;
    for (const text::Key key : alphabet.digraphsAfter(waiting)) {
        longer << toQString(alphabet.writing.shown(key));
    }
    //: %1 is a letter such as S, and %2 a longer letter that starts with it, such as SZ
    return tr("Press Enter for %1, or keep typing for %2.")
        .arg(toQString(alphabet.writing.shown(waiting)), longer.join(QStringLiteral(" / ")));
}

QStringList HangmanText::howToPlay(const hangman::Rules& rules, Picture picture) {
    return {tr("A word is hiding, with one letter in each box. Click a letter that might be in it."),
            tr("If you are right, the letter appears in its boxes."),
            picture == Picture::Flower ? tr("If not, it is a miss: you lose a heart and a petal falls.")
                                       : tr("If not, it is a miss: you lose a heart and the drawing grows."),
            tr("You have %n heart(s). Find the word before they are gone. Stuck? Ask for the clue.", nullptr,
               rules.misses)};
}

QString HangmanText::keys() {
    return tr("Keyboard: type a letter to guess it. Tab goes to the buttons, and Ctrl+N starts a new game.");
}

QString HangmanNews::word(const hangman::View& view) {
    QStringList tiles;
    for (const hangman::Tile& tile : view.tiles) {
        if (tile.state == hangman::Tile::State::Hidden) {
            //: Spoken by a screen reader for a letter that is still hidden
            tiles << tr("blank");
        } else {
            //: Spoken by a screen reader for the gap between two words
            tiles << (tile.face == " " ? tr("space") : toQString(tile.face));
        }
    }
    return tr("The word: %1").arg(tiles.join(QStringLiteral(", ")));
}

QStringList HangmanNews::between(const HangmanBoardView& before, const HangmanBoardView& now,
                                 const QString& step) {
    if (!now.round) {
        return {step};
    }
    const hangman::View& view = *now.round;
    const hangman::View old = before.round.value_or(hangman::View{});
    const bool moved = view.tiles != old.tiles || view.misses != old.misses || view.rules != old.rules;
    if (view.outcome != Outcome::Playing && !moved) {
        return {step};
    }
    if (view.outcome != Outcome::Playing) {
        const Message verdict =
            now.isComputersTurn() ? AnswerCard::question(view, std::nullopt) : WordCard::verdict(view);
        return {verdict.text, word(view), step};
    }
    QStringList news{step};
    if (moved) {
        news << word(view) << Gallows::missesLeftText(view.missesLeft());
    }
    if (view.clue != old.clue) {
        news << toQString(view.clue);
    }
    if (workingText(now) != workingText(before)) {
        news << workingText(now);
    }
    if (const auto letter = now.computersLetter(); letter && (moved || letter != before.computersLetter())) {
        news << AnswerCard::question(view, letter).text;
    }
    return news;
}

} // namespace guesswork::ui
