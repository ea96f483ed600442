#pragma once

#include "core/hangman/answered_round.h"
#include "core/hangman/round.h"
#include "core/hangman/slip.h"
#include "core/play/attempt.h"
#include "core/words/deck.h"
#include "core/words/lesson.h"

namespace guesswork {

/// The Hangman board's game, and where its words come from.
struct HangmanState {
    hangman::Rules rules; ///< As chosen. A list may overrule them.
    words::Deck deck;
    std::optional<words::Lesson> lesson = {}; ///< A list of the user's, played instead of the deck.
    bool lessonWordIsSpent = false;
    std::optional<words::Topic> chosenTopic = {};
    std::optional<words::Topic> wordTopic = {};
    bool wordIsUnlisted = false;                         ///< It came by a game code, and the deck lacks it.
    std::optional<hangman::Round> round = {};            ///< None while the setter enters the word.
    std::optional<hangman::AnsweredRound> answered = {}; ///< Instead, when the computer guesses.
    std::vector<hangman::Slip> slips = {};               ///< Of the slippery setter.
    Attempt attempt = {};

    [[nodiscard]] std::optional<hangman::View> view() const;
    [[nodiscard]] Outcome outcome() const { return view().value_or(hangman::View{}).outcome; }
    [[nodiscard]] bool hasMoves() const {
        return round ? round->hasMoves() : answered && answered->hasMoves();
    }
    void clearRound();
    /// Moves on in the lesson, or else deals from the deck.
    const words::Entry& drawEntry(Random& random);
};

} // namespace guesswork
