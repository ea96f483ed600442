#pragma once

#include "app/desktop/worksheet_flags.h"
#include "core/formats/game_code.h"
#include "core/random.h"

#include <tl/expected.hpp>

#include <iosfwd>
#include <string>
#include <vector>

namespace guesswork::desktop {

/// How the window starts.
struct Options {
    // What is asked for overrules the saved games.
    std::optional<BoardId> board;
    std::optional<AnyRules> rules; ///< Those of `board`.
    std::string language;          ///< Empty to follow the settings and the system.
    std::optional<Seed> seed;
    std::optional<std::string> wordList;
    std::optional<Challenge> challenge;
    bool present = false;
    WorksheetFlags worksheet;
};

/// Needs no display. After --help, --version or a mistake it has printed that, and gives the exit status.
tl::expected<Options, int> parseOptions(const std::vector<std::string>& arguments, std::ostream& out,
                                        std::ostream& err);

} // namespace guesswork::desktop
