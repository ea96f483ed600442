#include "app/desktop/options.h"

#include "app/flags.h"
#include "core/text/language.h"

namespace guesswork::desktop {
namespace {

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

} // namespace

tl::expected<Options, int> parseOptions(const std::vector<std::string>& arguments, std::ostream& out,
                                        std::ostream& err) {
    std::vector<std::string> boardNames;
    boardNames.reserve(allBoards.size());
    for (const BoardInfo& info : allBoards) {
        boardNames.emplace_back(info.name);
    }
    std::vector<std::string> ruleNames = memoRuleNames();
    ruleNames.insert(ruleNames.begin(), {"penjat", "el-penjat", "classic"});

    Options options;
    std::string game;
    std::string rules;
    CLI::App app("Hangman, colour Memo and a digit grid.", "guesswork");
    app.set_version_flag("--version", "guesswork " GUESSWORK_VERSION);
    app.add_option("--game", game, "The game to start with")->transform(oneOf(boardNames));
    app.add_option("--rules", rules, "The rule set, which also picks its game")->transform(oneOf(ruleNames));
    app.add_option("--language", options.language, "The language of the window and of the words")
        ->transform(oneOf(text::languageCodes()));
    addSeedFlag(app, options.seed);
    app.add_option("WORD-LIST", options.wordList, "A file of words to play in Hangman");
    addWorksheetFlags(app, options.worksheet);
    app.add_flag("--present", options.present, "Start full screen, for a room")->excludes("--worksheet");
    app.add_option_function<std::string>(
           "--code", [&](const std::string& code) { options.challenge = challengeOf(code); },
           "Play the game of a game code")
        ->excludes("--game", "--rules", "WORD-LIST", "--worksheet");

    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));
        options.board = boardNamed(game);
        if (!rules.empty()) {
            options.rules = anyRulesNamed(rules);
            if (options.board && options.board != boardFor(*options.rules)) {
                throw CLI::ValidationError("--rules", rules + " is not a rule set of the game " + game);
            }
            options.board = boardFor(*options.rules);
        }
        settleWorksheet(options);
        return options;
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(app.exit(error, out, err) == 0 ? 0 : usageStatus);
    }
}

} // namespace guesswork::desktop
