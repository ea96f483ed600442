#pragma once

#include "app/desktop/worksheets/worksheet_flags.h"
#include "core/formats/game_code.h"
#include "core/hangman/rules.h"
#include "core/memo/rules.h"
#include "core/random.h"
#include "ui/shell/player_names.h"

#include <tl/expected.hpp>

#include <iosfwd>
#include <string>
#include <vector>

namespace guesswork::desktop {

/// How the window starts.
struct Options {
    BoardId game = BoardId::Hangman;
    hangman::Rules hangmanRules = hangman::Rules::penjat();
    memo::Rules colourRules = memo::defaultRules(memo::Board::Colours);
    memo::Rules digitRules = memo::defaultRules(memo::Board::Digits);
    std::string language; ///< Empty to follow the settings and the system.
    std::optional<Seed> seed;
    std::optional<std::string> wordList;
    std::optional<Challenge> challenge;
    bool present = false;
    // What was asked for in so many words overrules the saved games; a default does not.
    bool gameIsChosen = false;
    bool rulesAreChosen = false; ///< Those of `game`.
    WorksheetFlags worksheet;
};

/// Needs no display. After --help, --version or a mistake it has printed that, and gives the exit status.
tl::expected<Options, int> parseOptions(const std::vector<std::string>& arguments, std::ostream& out,
                                        std::ostream& err);

} // namespace guesswork::desktop
