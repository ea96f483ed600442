#pragma once

#include "core/play/activities/three_boards.h"
#include "core/words/word_filter.h"

#include <memory>

class QWidget;

namespace guesswork::desktop {

/// What is being played, which is where a worksheet or homework starts from.
struct WorksheetSources {
    BoardId inView;
    memo::Rules memoRules;                       ///< Of the Memo board that was in view last.
    std::vector<AnyRules> rules;                 ///< Of each board.
    std::shared_ptr<const words::WordList> list; ///< The user's own or the built-in words; never null.
    words::WordFilter filter;
    bool lowerCase = false;
    std::optional<bool> flower = {}; ///< A class's own choice of picture.
};

/// The boards must be prepared.
WorksheetSources sourcesOf(const ThreeBoards& boards);

/// Opens the dialog, which then looks after itself.
void openWorksheets(QWidget& window, WorksheetSources sources);

} // namespace guesswork::desktop
