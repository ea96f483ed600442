#include "app/desktop/options/options.h"

#include "app/list_flags.h"
#include "core/play/homework.h"
#include "core/text/language.h"

#include <QFileInfo>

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

AnyRules anyRulesNamed(const std::string& name) {
    const auto rules = hangman::rulesNamed(name);
    return rules ? AnyRules(*rules) : AnyRules(memo::rulesNamed(name).value());
}

Challenge challengeOf(const std::string& code) {
    const auto challenge = readGameCode(code);
    if (challenge) {
        return *challenge;
    }
    const std::array<std::string, 4> reasons{
        "the code is empty", "no code has \"" + challenge.error().character + "\" in it",
        "the code is mistyped", "the code needs a newer version of Guesswork"};
    throw CLI::ValidationError("--code", reasons.at(static_cast<int>(challenge.error().reason)));
}

void addWorksheetFlags(CLI::App& app, WorksheetFlags& flags) {
    const std::string group = "Worksheets";
    CLI::Option* worksheet =
        app.add_option("--worksheet", flags.path, "Write a worksheet, and open no window")
            ->type_name("OUT.pdf")
            ->group(group);
    for (CLI::Option* option : {
             addChoice(app, "--sheet", flags.kind, {"puzzles", "boards", "words"},
                       "By default puzzles, or words for a word list or a Hangman rule set"),
             app.add_option("--key", flags.key, "Write the answers into this file alone")
                 ->type_name("KEY.pdf"),
             addChoice(app, "--task", flags.task, {"fill-in", "word-bank", "anagrams", "word-search"},
                       "On a sheet of words; by default fill-in"),
             addChoice(app, "--paper", flags.paper, {"a4", "letter"}, "By default that of your country"),
         }) {
        option->needs(worksheet)->group(group);
    }
}

void addHomeworkFlags(CLI::App& app, Options& options) {
    HomeworkFlags& flags = options.homework;
    CLI::Option* homework = app.add_option("--homework", flags.path,
                                           "Write homework, and open no window: a web page (.html), a SCORM "
                                           "package (.zip) or a .guesswork file")
                                ->type_name("OUT")
                                ->excludes("--worksheet")
                                ->group("Homework");
    for (CLI::Option* option : {addChoice(app, "--hints", flags.hints, {"no", "yes"}, "By default yes"),
                                app.add_option("--title", flags.title, "By default the name of the file")}) {
        option->needs(homework)->group("Homework");
    }
    const std::string both = "Worksheets and homework";
    app.add_option("--count", options.count, "How many puzzles, boards, secrets or words")
        ->transform(wholeNumber())
        ->check(CLI::Range(ui::sheetCountRange.least, ui::sheetCountRange.most))
        ->group(both);
    addChoice(app, "--level", options.level, namesIn(solver::difficulties),
              "By default medium. With it, Memo homework is puzzles instead of secrets")
        ->group(both);
    addChoice(app, "--picture", options.picture, {"gallows", "flower"},
              "On blank boards and in homework; by default the one chosen in the window")
        ->group(both);
    addChoice(app, "--letters", options.lowerCase, {"capitals", "small"}, "By default capitals")->group(both);
}

/// They go with no other option but the language of their messages.
void addBackupFlags(CLI::App& app, Options& options) {
    const auto isNamed = [](const std::string& name) {
        return name.empty() ? "it needs the name of a file" : "";
    };
    for (CLI::Option* flag : {
             app.add_option("--backup", options.backup,
                            "Write all that you have into one file, and open no window")
                 ->type_name("OUT.zip"),
             app.add_option("--restore", options.restore, "Add what a backup holds, and open no window")
                 ->type_name("FILE"),
         }) {
        flag->check(isNamed)->group("Backup");
    }
    app.parse_complete_callback([&app, &options] {
        if ((options.backup || options.restore) && app.parse_order().size() > 1 + app.count("--language")) {
            throw CLI::ValidationError(options.backup ? "--backup" : "--restore",
                                       "it goes with no other option");
        }
    });
}

/// Qt takes its own arguments when it starts. It reads them with one dash or two, but --title is ours.
std::vector<std::string> withoutQtArguments(const std::vector<std::string>& arguments) {
    constexpr std::array withValue{"display",       "geometry",
                                   "icon",          "name",
                                   "platform",      "platformpluginpath",
                                   "platformtheme", "plugin",
                                   "qmljsdebugger", "qwindowgeometry",
                                   "qwindowicon",   "qwindowtitle",
                                   "session",       "style",
                                   "stylesheet",    "title",
                                   "visual"};
    constexpr std::array alone{"dograb", "nograb", "reverse", "testability", "widgetcount"};
    std::vector<std::string> ours;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const std::string& argument = arguments[index];
        const std::size_t dashes = std::min(argument.find_first_not_of('-'), argument.size());
        const std::size_t equals = argument.find('=');
        const std::string name = (dashes == 1 || dashes == 2) && !argument.starts_with("--title")
                                     ? argument.substr(dashes, equals - dashes)
                                     : "";
        if (std::ranges::count(withValue, name) > 0) {
            index += equals == std::string::npos ? 1 : 0;
        } else if (std::ranges::count(alone, name) == 0) {
            ours.push_back(argument);
        }
    }
    return ours;
}

void settleLanguage(Options& options) {
    options.language = text::languageOfLocale(options.listLanguage).value_or("");
    if (options.language != options.listLanguage && !options.wordList) {
        throw CLI::ValidationError("--language", "there are no built-in words in " + options.listLanguage +
                                                     ", so it needs a word list");
    }
}

/// Once the other options are known, decides a worksheet's kind and rules. Throws CLI11's error on a clash.
void settleWorksheet(Options& options) {
    WorksheetFlags& flags = options.worksheet;
    if (!flags.path) {
        return;
    }
    if (flags.path->empty()) {
        throw CLI::ValidationError("--worksheet", "it needs the name of a file to write");
    }
    const bool ofWords = options.board ? !isMemo(*options.board)
                                       : options.wordList || flags.task || flags.kind == ui::SheetKind::Words;
    flags.kind = flags.kind.value_or(ofWords ? ui::SheetKind::Words : ui::SheetKind::Puzzles);
    if (flags.task && flags.kind != ui::SheetKind::Words) {
        throw CLI::ValidationError("--task", "only a sheet of words has one");
    }
    if (flags.key && flags.kind == ui::SheetKind::Boards) {
        throw CLI::ValidationError("--key", "blank boards have no answers");
    }
    const auto fileOf = [](const std::string& name) {
        return QFileInfo(QFile::decodeName(name.c_str())).absoluteFilePath();
    };
    if (flags.key && (flags.key->empty() || fileOf(*flags.key) == fileOf(*flags.path))) {
        throw CLI::ValidationError("--key", "it needs a file of its own");
    }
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

/// Likewise for homework.
void settleHomework(Options& options) {
    HomeworkFlags& flags = options.homework;
    if (!flags.path) {
        for (const auto& [flag, isGiven] : {std::pair("--count", options.count.has_value()),
                                            std::pair("--level", options.level.has_value()),
                                            std::pair("--picture", options.picture.has_value()),
                                            std::pair("--letters", options.lowerCase.has_value())}) {
            if (isGiven && !options.worksheet.path) {
                throw CLI::RequiresError(flag, "--worksheet or --homework");
            }
        }
        return;
    }
    if (flags.path->empty()) {
        throw CLI::ValidationError("--homework", "it needs the name of a file to write");
    }
    if (options.count > homework::itemsRange.most) {
        throw CLI::ValidationError("--count", "homework has at most " +
                                                  std::to_string(homework::itemsRange.most) + " items");
    }
    const BoardId board =
        options.board.value_or(options.level && !options.wordList ? BoardId::Puzzles : BoardId::Hangman);
    if (isMemo(board) && options.wordList) {
        throw CLI::ValidationError("--rules", "homework of words needs a Hangman rule set");
    }
    flags.rules = options.rules.value_or(infoOf(board).firstRules);
    flags.ofPuzzles = board == BoardId::Puzzles || options.level;
}

} // namespace

tl::expected<Options, int> parseOptions(const std::vector<std::string>& arguments, std::ostream& out,
                                        std::ostream& err) {
    if (arguments.empty()) { // The usual launch need not wait for the parser to be built.
        return Options();
    }
    std::vector<std::string> ruleNames = namesIn(memo::ruleSets);
    ruleNames.insert(ruleNames.begin(), {"penjat", "el-penjat", "classic"});

    Options options;
    std::string game;
    std::string rules;
    CLI::App app("Hangman, colour Memo and a digit grid.", "guesswork");
    app.allow_windows_style_options(false); // A path may start with a slash there too.
    app.set_version_flag("--version", "guesswork " GUESSWORK_VERSION);
    app.add_option("--game", game, "The game to start with")->transform(oneOf(namesIn(allBoards)));
    app.add_option("--rules", rules, "The rule set, which also picks its game")->transform(oneOf(ruleNames));
    app.add_option("--language", options.listLanguage, "The language of the window and of the words")
        ->transform(listLanguage());
    addSeedFlag(app, options.seed);
    CLI::Option* list = app.add_option("WORD-LIST", options.wordList,
                                       "A file of words to play in Hangman, or homework to do");
    std::vector reading = addReadingFlags(app, options.reading);
    reading.push_back(app.add_option("--list-sheet", options.reading.sheet, "The sheet of a workbook, from 1")
                          ->transform(wholeNumber()));
    for (CLI::Option* option : reading) {
        option->needs(list)->group("Reading the word list");
    }
    addWorksheetFlags(app, options.worksheet);
    addHomeworkFlags(app, options);
    addBackupFlags(app, options);
    // These are the first three of Mode.
    addChoice(app, "--mode", options.mode, {"solo", "two-players", "computer-guesses"},
              "Who sets the secret, and who guesses it")
        ->excludes("--worksheet", "--homework");
    app.add_flag("--present", options.present, "Start full screen, for a room")
        ->excludes("--worksheet", "--homework");
    app.add_option("--class", options.className, "Open the lesson of this class")
        ->type_name("NAME")
        ->excludes("--worksheet", "--homework");
    app.add_option_function<std::string>(
           "--code", [&](const std::string& code) { options.challenge = challengeOf(code); },
           "Play the game of a game code")
        ->excludes("--game", "--rules", "--mode", "WORD-LIST", "--worksheet", "--homework");

    try {
        const std::vector<std::string> ours = withoutQtArguments(arguments);
        app.parse(std::vector(ours.rbegin(), ours.rend()));
        options.board = boardNamed(game);
        if (!rules.empty()) {
            options.rules = anyRulesNamed(rules);
            if (options.board && options.board != boardFor(*options.rules)) {
                throw CLI::ValidationError("--rules", rules + " is not a rule set of the game " + game);
            }
            options.board = boardFor(*options.rules);
        }
        if (options.mode.value_or(Mode::Solo) != Mode::Solo &&
            (options.wordList || options.board == BoardId::Puzzles)) {
            throw CLI::ValidationError("--mode", "a word list and the puzzles are played only solo");
        }
        if (options.className && (options.mode == Mode::TwoPlayers || options.board == BoardId::Puzzles)) {
            throw CLI::ValidationError("--class", "a lesson has neither two players nor puzzles");
        }
        settleLanguage(options);
        settleWorksheet(options);
        settleHomework(options);
        return options;
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(app.exit(error, out, err) == 0 ? 0 : usageStatus);
    }
}

} // namespace guesswork::desktop
