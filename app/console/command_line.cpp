#include "app/console/command_line.h"

#include "app/console/commands.h"
#include "app/console/memo_input.h"
#include "app/list_flags.h"
#include "core/solver/puzzle/puzzles.h"
#include "core/solver/search/solve.h"
#include "core/text/language.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace guesswork::console {
namespace {

void addRulesFlags(CLI::App& command, RulesFlags& flags) {
    command.add_option("--rules", flags.name, "The rule set (default: memo)")
        ->transform(oneOf(namesIn(memo::ruleSets)));
    command.add_option("--pegs", flags.pegs, "Pegs in a code, 3 to 6")->transform(wholeNumber());
    command.add_option("--symbols", flags.symbols, "Colours or digits in play, 2 to 10")
        ->transform(wholeNumber());
    command.add_option("--repeats", flags.repeats, "Whether a code may hold a symbol twice")
        ->transform(oneOf({"yes", "no"}));
    command.add_option("--marks", flags.marks, "A mark for each peg, or only their numbers")
        ->transform(oneOf({"positions", "counts"}));
    command.add_option("--rows", flags.rows, "Guesses allowed, 4 to 15")->transform(wholeNumber());
}

void addListFlags(CLI::App& command, ListFlags& flags) {
    command.add_option("--language", flags.language, "The words' language (default: the file's, or en)")
        ->transform(listLanguage());
    addReadingFlags(command, flags.reading);
    command.add_option("--sheet", flags.reading.sheet, "The sheet of a workbook, from 1")
        ->transform(wholeNumber());
}

void addThreadsFlag(CLI::App& command, int& threads, std::optional<int> most = {}) {
    const auto take = [&threads, most](int wanted) {
        if (wanted < 1) {
            throw Fault(fmt::format("--threads must be at least 1, not {}", wanted));
        }
        if (most && wanted > *most) {
            throw Fault(fmt::format("--threads must be at most {}, not {}", *most, wanted));
        }
        threads = wanted;
    };
    command.add_option_function<int>("--threads", take, "At most so many (default: one for each core)")
        ->transform(wholeNumber());
}

/// Adds a command whose options live as long as it does, and which runs once they are parsed.
template <typename Options>
std::pair<CLI::App&, Options&> addCommand(CLI::App& app, const std::string& name, const std::string& purpose,
                                          void (*action)(const Options&, const Streams&),
                                          const Streams& streams) {
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand(name, purpose);
    command->callback([options, action, streams] { action(*options, streams); });
    return {*command, *options};
}

void addPenjat(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "penjat", "Hangman: reads a word of six letters, then letters", playPenjat, streams);
    command.add_flag("--forgive-repeats", options.forgiveRepeats, "A repeated miss costs nothing");
    command.add_option("--language", options.language, "The alphabet (default: en)")
        ->transform(oneOf(text::languageCodes()));
}

void addScore(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "score", "Prints the marks of a guess", printScore, streams);
    addRulesFlags(command, options.rules);
    command.add_option("SECRET", options.secret, "A code such as YRGB or 7052")->required();
    command.add_option("GUESS", options.guess, "Another")->required();
}

void addMemo(CLI::App& app, const Streams& streams) {
    const auto [command, options] = addCommand(app, "memo", "Plays Memo: a guess a line", playMemo, streams);
    addRulesFlags(command, options.rules);
    command.add_option("--secret", options.secret, "The code to find (default: a random one)");
    addSeedFlag(command, options.seed);
    command.add_flag("--reveal", options.reveal, "Show the secret of a lost digit game");
}

void addWords(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "words", "Prints the entries of a word list", printWords, streams);
    command.add_option("FILE", options.list.file,
                       "A text, table, workbook, document or export (default: the built-in words)");
    addListFlags(command, options.list);
    command.add_flag("--json", options.json, "Print the entries, what is skipped and any questions as JSON");
    command.parse_complete_callback([&flags = options.list] {
        if (!flags.file && !flags.language.empty() && !text::languageOfLocale(flags.language)) {
            throw CLI::ValidationError("--language", "there are no built-in words in " + flags.language);
        }
    });
}

void addTiles(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "tiles", "Prints a word's tiles and its language's keys", printTiles, streams);
    command.add_option("WORD", options.word, "A word or a phrase")->required();
    command.add_option("--language", options.language, "Its language (default: en)")
        ->transform(listLanguage());
    command.add_flag("--json", options.json, "Print JSON");
}

void addHint(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "hint", "Suggests the next Memo guess", printHint, streams);
    addRulesFlags(command, options.rules);
    command.add_flag("--json", options.json, "Print JSON");
    command.add_option("ROWS", options.rows, "The rows so far, each GUESS=MARKS: YOBR=B-WW or 9025=1,2");
}

void addExplain(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "explain", "Shows step by step what follows from Memo rows", printProof, streams);
    addRulesFlags(command, options.rules);
    command.add_option("--language", options.language, "The language of the steps (default: en)")
        ->transform(oneOf(text::languageCodes()));
    command.add_flag("--json", options.json, "Print JSON");
    command.add_option("ROWS", options.rows, "The rows, each GUESS=MARKS: YOBR=B-WW or 9025=1,2");
}

void addSolve(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "solve", "Plays a strategy against every Memo secret", printSolve, streams);
    addRulesFlags(command, options.rules);
    command.add_option("--strategy", options.strategy, "How each guess is chosen")
        ->required()
        ->transform(oneOf(namesIn(solver::strategies)));
    command.add_option("--first", options.first, "Open with this guess, whatever the strategy says");
    addThreadsFlag(command, options.threads);
    command.add_flag("--json", options.json, "Print the figures as JSON");
}

void addBook(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "book", "Searches for the opening book that hints use", printBook, streams);
    addRulesFlags(command, options);
}

void addSolveWords(CLI::App& app, const Streams& streams) {
    const auto [command, options] = addCommand(
        app, "solve-words", "Plays Hangman against every word of a list", printWordTotals, streams);
    command.add_option("FILE", options.list.file, "A word list")->required();
    addListFlags(command, options.list);
    command.add_option("--misses", options.misses, "The miss that loses, 3 to 10")
        ->required()
        ->transform(wholeNumber());
    addThreadsFlag(command, options.threads, 256);
    command.add_flag("--json", options.json, "Print JSON");
}

void addPuzzles(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "puzzles", "Prints Memo puzzles that have one solution each", printPuzzles, streams);
    addRulesFlags(command, options.rules);
    command.add_option("--count", options.count, "How many, 1 to 500")->required()->transform(wholeNumber());
    command.add_option("--level", options.level, "How hard the reasoning is (default: medium)")
        ->transform(oneOf(namesIn(solver::difficulties)));
    addSeedFlag(command, options.seed);
    command.add_flag("--json", options.json, "Print JSON");
}

void addCourse(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "course", "Generates the puzzles of the course", printCourse, streams);
    command.add_flag("--json", options.json, "Print the course as it is shipped, with its proofs");
}

void addMark(CLI::App& app, const Streams& streams) {
    const auto [command, options] =
        addCommand(app, "mark", "Marks homework from its receipts, as CSV", printMarks, streams);
    command.add_option("HOMEWORK", options.homework, "The .guesswork file")->required();
    command.add_option("FILE", options.files, "Any text with receipts in it (default: standard input)");
}

} // namespace

int run(const std::vector<std::string>& arguments, const Streams& streams) {
    CLI::App app("Guesswork in the terminal.", "guesswork-cli");
    app.allow_windows_style_options(false); // A path may start with a slash there too.
    app.set_version_flag("--version", "guesswork-cli " GUESSWORK_VERSION);
    app.require_subcommand(0, 1);
    addPenjat(app, streams);
    addScore(app, streams);
    addMemo(app, streams);
    addWords(app, streams);
    addTiles(app, streams);
    addHint(app, streams);
    addExplain(app, streams);
    addSolve(app, streams);
    addSolveWords(app, streams);
    addPuzzles(app, streams);
    addMark(app, streams);
    addBook(app, streams);
    addCourse(app, streams);

    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
        // Checked here, since CLI11 would report a mistyped command as a missing one.
        if (app.get_subcommands().empty()) {
            throw CLI::RequiredError("A command");
        }
        if (!streams.out.flush()) {
            throw Fault("the output could not be written");
        }
        return 0;
    } catch (const CLI::ParseError& error) {
        return app.exit(error, streams.out, streams.err) == 0 ? 0 : usageStatus;
    } catch (const std::exception& fault) {
        streams.err << "guesswork-cli: " << fault.what() << '\n';
        return 1;
    }
}

} // namespace guesswork::console
