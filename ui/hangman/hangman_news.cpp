#include "ui/hangman/hangman_news.h"

#include "ui/hangman/answer_card.h"
#include "ui/hangman/gallows.h"
#include "ui/hangman/hangman_text.h"
#include "ui/hangman/word_card.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

std::optional<text::Key> computersLetter(const HangmanBoardView& board) {
    const bool asks = board.isComputersTurn() && board.reasoning && board.reasoning->advice;
    return asks ? std::optional(board.reasoning->advice->key) : std::nullopt;
}

QString workingText(const HangmanBoardView& board) {
    return board.showsWorking && board.reasoning ? HangmanText::working(*board.reasoning) : QString();
}

} // namespace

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
    if (const auto letter = computersLetter(now); letter && (moved || letter != computersLetter(before))) {
        news << AnswerCard::question(view, letter).text;
    }
    return news;
}

} // namespace guesswork::ui
