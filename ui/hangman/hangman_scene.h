#pragma once

#include "core/hangman/answer.h"
#include "core/hangman/secret.h"
#include "core/hangman/view.h"
#include "core/words/word_list.h"
#include "ui/seating.h"

#include <optional>

namespace guesswork::ui {

/// Everything that the Hangman page shows.
struct HangmanScene {
    Seating seating;
    hangman::Rules rules;
    text::Alphabet alphabet;
    std::vector<std::string> topics;
    std::optional<words::Topic> chosenTopic;
    std::string wordTopic;
    std::optional<hangman::View> view;         ///< None while the setter enters the word.
    std::optional<hangman::Answer> answer;     ///< To the last letter.
    std::optional<hangman::SecretFault> fault; ///< Of the word that the setter has just offered.
};

} // namespace guesswork::ui
