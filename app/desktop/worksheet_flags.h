#pragma once

#include "ui/paper/sheet_choices.h"

#include <optional>
#include <string>

namespace CLI {
class App;
}

namespace guesswork::desktop {

struct Options;

/// What the command line says about a worksheet. What it leaves open has a default elsewhere.
struct WorksheetFlags {
    std::optional<std::string> path; ///< Without it, the window opens.
    std::optional<ui::SheetKind> kind;
    AnyRules rules;
    std::optional<solver::Difficulty> level;
    std::optional<int> count;
    std::optional<ui::Paper> paper;
    std::optional<ui::Picture> picture;
};

void addWorksheetFlags(CLI::App& app, WorksheetFlags& flags);

/// Once the other options are known, decides a worksheet's kind and rules. Throws CLI11's error on a clash.
void settleWorksheet(Options& options);

} // namespace guesswork::desktop
