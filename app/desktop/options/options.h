#pragma once

#include "core/formats/game_code/game_code.h"
#include "core/play/mode.h"
#include "core/random.h"
#include "core/words/choices.h"
#include "ui/paper/sheet_choices.h"

#include <tl/expected.hpp>

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace guesswork::desktop {

/// What the command line says about a worksheet. What it leaves open has a default elsewhere.
struct WorksheetFlags {
    std::optional<std::string> path; ///< Without it, the window opens.
    std::optional<ui::SheetKind> kind;
    AnyRules rules;
    std::optional<std::string> key;
    std::optional<ui::WordTask> task;
    std::optional<ui::Paper> paper;
};

struct HomeworkFlags {
    std::optional<std::string> path; ///< Without it, the window opens.
    AnyRules rules;
    bool ofPuzzles = false;
    std::optional<bool> hints;
    std::optional<std::string> title;
};

/// How the window starts.
struct Options {
    // What is asked for overrules the saved games.
    std::optional<BoardId> board;
    std::optional<AnyRules> rules; ///< Those of `board`.
    std::string language;          ///< Empty to follow the settings and the system.
    std::optional<Mode> mode;
    std::optional<Seed> seed;
    std::optional<std::string> wordList; ///< For the window, it may be homework instead.
    std::string listLanguage;            ///< It may be one that the window does not have.
    words::ReadOptions reading;
    std::optional<Challenge> challenge;
    std::optional<std::string> className;
    bool present = false;
    WorksheetFlags worksheet;
    HomeworkFlags homework;
    // For either of those.
    std::optional<solver::Difficulty> level;
    std::optional<int> count;
    std::optional<ui::Picture> picture;
    std::optional<bool> lowerCase;
    std::optional<std::string> backup;
    std::optional<std::string> restore;
};

/// Needs no display. After --help, --version or a mistake it has printed that, and gives the exit status.
tl::expected<Options, int> parseOptions(const std::vector<std::string>& arguments, std::ostream& out,
                                        std::ostream& err);

} // namespace guesswork::desktop
