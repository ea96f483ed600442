#pragma once

#include "core/hangman/answer.h"
#include "core/hangman/secret.h"
#include "core/hangman/view.h"
#include "core/words/lesson.h"
#include "ui/seating.h"

#include <optional>

namespace guesswork::ui {

/// A user's own list in play.
struct ListInPlay {
    std::string name;
    words::Progress progress;
    bool fitsPenjat = true;
    bool overrulesPenjat = false; ///< El penjat was chosen, but the list is played under Classic rules.
};

/// Everything that the Hangman page shows.
struct HangmanScene {
    Seating seating;
    hangman::Rules rules;
    text::Alphabet alphabet;
    std::vector<std::string> topics;
    std::optional<words::Topic> chosenTopic;
    std::string wordTopic;
    std::string languageName;
    std::optional<ListInPlay> list;
    std::optional<hangman::View> view;         ///< None while the setter enters the word.
    std::optional<hangman::Answer> answer;     ///< To the last letter.
    std::optional<hangman::SecretFault> fault; ///< Of the word that the setter has just offered.
};

} // namespace guesswork::ui
