#pragma once

#include "core/hangman/rules.h"
#include "core/memo/rules.h"
#include "core/words/word_list.h"
#include "ui/shell/player_names.h"

#include <memory>

class QWidget;

namespace guesswork::desktop {

/// What is being played, which is where the dialog starts from.
struct WorksheetSources {
    BoardId game;
    memo::Rules colourRules, digitRules;
    hangman::Rules hangmanRules;
    std::shared_ptr<const words::WordList> list; ///< The user's own or the built-in words; never null.
    std::optional<words::Topic> topic;
};

/// Opens the dialog, which then looks after itself.
void openWorksheets(QWidget& window, WorksheetSources sources);

} // namespace guesswork::desktop
