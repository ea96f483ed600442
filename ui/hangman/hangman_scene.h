#pragma once

#include "core/hangman/answer.h"
#include "core/hangman/secret.h"
#include "core/hangman/slip.h"
#include "core/hangman/view.h"
#include "core/solver/words/letter_advice.h"
#include "core/words/lesson.h"
#include "ui/shell/player_names.h"

#include <optional>

namespace guesswork::ui {

/// A user's own list in play.
struct ListInPlay {
    std::string name;
    words::Progress progress;
    bool isLesson = true; ///< Its words come one after another.
    bool fitsPenjat = true;
    bool overrulesPenjat = false; ///< El penjat was chosen, but the list is played under Classic rules.
};

/// What follows from the board alone.
struct WordReasoning {
    int wordsLeft = 0;
    std::vector<std::pair<text::Key, int>> holding; ///< How many of them hold each key.
    std::vector<std::string> survivors;             ///< Once they are few, and only from the chosen list.
    std::optional<solver::LetterAdvice> advice;
};

/// Everything that the Hangman page shows.
struct HangmanBoardView {
    Seating seating;
    hangman::Rules rules;
    text::Alphabet alphabet;
    std::vector<std::string> topics;
    std::optional<words::Topic> chosenTopic;
    std::string wordTopic;
    std::string languageName;
    std::optional<ListInPlay> list;
    std::optional<hangman::View> round;        ///< None while the setter enters the word.
    std::optional<hangman::Answer> answer;     ///< To the last letter.
    std::optional<hangman::SecretFault> fault; ///< Of the word that the setter has just offered.
    bool showsWorking = false;
    bool showsHint = false;
    std::optional<WordReasoning> reasoning; ///< None while it is being worked out, or is not wanted.
    std::vector<hangman::Slip> slips;       ///< Once the game is over.

    [[nodiscard]] bool isLesson() const { return list && list->isLesson; }
};

} // namespace guesswork::ui
