#include "app/desktop/worksheet_flags.h"

#include "app/desktop/options.h"
#include "app/flags.h"

namespace guesswork::desktop {
namespace {

/// `names` are in the order of the enum.
template <typename Enum>
CLI::Option* addChoice(CLI::App& app, const std::string& flag, std::optional<Enum>& choice,
                       const std::vector<std::string>& names, const std::string& description) {
    const auto take = [&choice, names](const std::string& name) {
        choice = static_cast<Enum>(std::ranges::find(names, name) - names.begin());
    };
    return app.add_option_function<std::string>(flag, take, description)->transform(oneOf(names));
}

} // namespace

void addWorksheetFlags(CLI::App& app, WorksheetFlags& flags) {
    const std::string group = "Worksheets";
    CLI::Option* worksheet =
        app.add_option("--worksheet", flags.path, "Write a worksheet, and open no window")
            ->type_name("OUT.pdf")
            ->group(group);
    for (CLI::Option* option : {
             addChoice(app, "--sheet", flags.kind, {"puzzles", "boards", "words"},
                       "By default puzzles, or words for a word list or a Hangman rule set"),
             app.add_option("--count", flags.count, "How many puzzles, boards or words")
                 ->transform(wholeNumber())
                 ->check(CLI::Range(ui::sheetCountRange.least, ui::sheetCountRange.most)),
             addChoice(app, "--level", flags.level, solver::difficultyNames(), "By default medium"),
             addChoice(app, "--paper", flags.paper, {"a4", "letter"}, "By default that of your country"),
             addChoice(app, "--picture", flags.picture, {"gallows", "flower"},
                       "On blank boards; by default the one chosen in the window"),
         }) {
        option->needs(worksheet)->group(group);
    }
}

void settleWorksheet(Options& options) {
    WorksheetFlags& flags = options.worksheet;
    if (!flags.path) {
        return;
    }
    if (flags.path->empty()) {
        throw CLI::ValidationError("--worksheet", "it needs the name of a file to write");
    }
    const bool ofWords = options.board ? !isMemo(*options.board)
                                       : options.wordList.has_value() || flags.kind == ui::SheetKind::Words;
    flags.kind = flags.kind.value_or(ofWords ? ui::SheetKind::Words : ui::SheetKind::Puzzles);
    if (ofWords && flags.kind == ui::SheetKind::Puzzles) {
        throw CLI::ValidationError("--sheet", "puzzles need a Memo rule set, and take no word list");
    }
    if (!ofWords && (options.wordList || flags.kind == ui::SheetKind::Words)) {
        throw CLI::ValidationError("--rules", "a sheet of words needs a Hangman rule set");
    }
    const AnyRules usual =
        ofWords ? hangman::Rules::classic() : infoOf(options.board.value_or(BoardId::Colours)).firstRules;
    flags.rules = options.rules.value_or(usual);
}

} // namespace guesswork::desktop
