#include "core/formats/saves/boards.h"
#include "core/proof/endless.h"

namespace guesswork::saving {
namespace {

constexpr std::string_view markLetters = "-WB"; // In the order of memo::Mark.
constexpr char emptyHole = '-';

memo::Code readCode(const Json& saved, const memo::Rules& rules) {
    return memo::parseCode(saved.get<std::string>(), rules).value();
}

memo::Symbol readSymbol(char letter, const memo::Rules& rules) {
    return memo::symbolNamed(static_cast<unsigned char>(letter), rules).value();
}

Json toJson(const memo::Draft& draft, const memo::Rules& rules) {
    std::string holes;
    for (const auto symbol : draft.holes()) {
        holes += symbol ? memo::symbolLetters(rules).at(*symbol) : emptyHole;
    }
    return {{"holes", holes}, {"cursor", draft.cursor() ? Json(*draft.cursor()) : Json()}};
}

memo::Draft readDraft(const Json& saved, const memo::Rules& rules) {
    const auto written = saved.at("holes").get<std::string>();
    require(std::ssize(written) == rules.pegs);
    memo::Draft::Holes holes(rules.pegs);
    for (int place = 0; place < rules.pegs; ++place) {
        holes[place] =
            written[place] == emptyHole ? std::nullopt : std::optional(readSymbol(written[place], rules));
    }
    const Json& cursor = saved.at("cursor");
    require(!cursor.is_null() || holes.count(std::nullopt) == 0);
    return {holes, cursor.is_null() ? std::nullopt : std::optional(numberIn(cursor, {0, rules.pegs - 1}))};
}

Json toJson(const memo::Round& round) {
    const memo::View view = round.view();
    Json guesses = Json::array();
    for (const memo::Row& row : view.rows) {
        guesses.push_back(memo::toText(row.guess, view.rules));
    }
    return {{"secret", obfuscate(memo::toText(round.disclose(), view.rules))},
            {"guesses", guesses},
            {"revealed", round.isRevealed()}};
}

memo::Round readRound(const Json& saved, const memo::Rules& rules) {
    memo::Round round(rules, readCode(deobfuscate(saved.at("secret")), rules));
    for (const Json& guess : items(saved.at("guesses"))) {
        require(round.guess(readCode(guess, rules)).has_value());
    }
    if (saved.at("revealed").get<bool>()) {
        round.giveUp();
    }
    return round;
}

/// As a person would enter them: where marks are only counted, there is no key for none.
std::string writeMarks(std::span<const memo::Mark> marks, const memo::Rules& rules) {
    std::string letters;
    for (const memo::Mark mark : marks) {
        if (mark != memo::Mark::None || rules.marking == memo::Marking::Positions) {
            letters += markLetters.at(static_cast<int>(mark));
        }
    }
    return letters;
}

void enterMarks(memo::MarkedRound& round, const Json& saved) {
    const auto letters = saved.get<std::string>();
    for (const char letter : letters) {
        require(markLetters.find(letter) != std::string_view::npos);
        round.addMark(static_cast<memo::Mark>(markLetters.find(letter)));
    }
    require(round.marksEntered() == std::ssize(letters));
}

Json toJson(const memo::MarkedRound& round, const memo::Rules& rules) {
    Json rows = Json::array();
    for (const memo::Row& row : round.rows()) {
        rows.push_back({{"guess", memo::toText(row.guess, rules)},
                        {"marks", writeMarks({row.marks.begin(), row.marks.end()}, rules)}});
    }
    return {{"rows", rows},
            {"reopened", round.reopenedRow() ? Json(*round.reopenedRow()) : Json()},
            {"entered", writeMarks(round.marksAsEntered(), rules)}};
}

memo::MarkedRound readMarked(const Json& saved, const memo::Rules& rules) {
    memo::MarkedRound round(rules);
    require(std::ssize(items(saved.at("rows"))) <= rules.rows);
    for (const Json& row : saved.at("rows")) {
        enterMarks(round, row.at("marks"));
        round.confirm(readCode(row.at("guess"), rules));
    }
    if (const Json& reopened = saved.at("reopened"); !reopened.is_null()) {
        round.reopen(numberIn(reopened, {0, static_cast<int>(round.rows().size()) - 1}));
    }
    enterMarks(round, saved.at("entered"));
    return round;
}

} // namespace

Json toJson(const std::vector<proof::Fact>& notes, const memo::Rules& rules) {
    Json saved = Json::array();
    for (const proof::Fact& fact : notes) {
        saved.push_back({{"symbol", std::string(1, memo::symbolLetters(rules).at(fact.symbol))},
                         {fact.place ? "place" : "copies", fact.place.value_or(fact.copies)},
                         {"holds", fact.holds}});
    }
    return saved;
}

std::vector<proof::Fact> readNotes(const Json& saved, const memo::Rules& rules) {
    std::vector<proof::Fact> notes;
    for (const Json& note : items(saved)) {
        const memo::Symbol symbol = readSymbol(note.at("symbol").get<std::string>().at(0), rules);
        notes.push_back(note.contains("place")
                            ? proof::Fact::at(symbol, numberIn(note["place"], {0, rules.pegs - 1}))
                            : proof::Fact::in(symbol, numberIn(note.at("copies"), {1, rules.pegs})));
        notes.back().holds = note.at("holds").get<bool>();
    }
    return notes;
}

Json toJson(const MemoGame& game) {
    Json saved{{"rules", toJson(game.rules, "marks")},
               {"draft", obfuscate(toJson(game.draft, game.rules))}, // It may be a setter's secret.
               {"notes", toJson(game.notebook.facts, game.rules)},
               {"firstGame", game.isFirstGame},
               {"hideAsTyped", game.hideAsTyped}};
    if (game.round) {
        saved["round"] = toJson(*game.round);
    }
    if (game.marked) {
        saved["marked"] = toJson(*game.marked, game.rules);
    }
    return saved;
}

MemoGame readMemo(const Json& saved, Mode mode, const Attempt& attempt, memo::Board board) {
    MemoGame game(readMemoRules(saved.at("rules"), "marks", board));
    // Version 1 had a flag where there is now a mode.
    game.mode =
        mode == Mode::ComputerWatched && saved.value("demonstrating", false) ? Mode::Demonstration : mode;
    game.attempt = attempt;
    game.isFirstGame = saved.value("firstGame", false);
    if (attempt.id == 0) {
        return game;
    }
    game.draft = readDraft(deobfuscate(saved.at("draft")), game.rules);
    for (const char letter : saved.value("crossed", "")) { // Version 1 had no other notes.
        game.notebook.facts.push_back(proof::Fact::in(readSymbol(letter, game.rules)).denied());
    }
    if (saved.contains("notes")) {
        game.notebook.facts = readNotes(saved["notes"], game.rules);
    }
    game.hideAsTyped = saved.value("hideAsTyped", false);
    if (saved.contains("round")) {
        game.round = readRound(saved["round"], game.rules);
    }
    if (saved.contains("marked")) {
        game.marked = readMarked(saved["marked"], game.rules);
        game.checkMarks();
    }
    require(game.marked.has_value() == (game.roles().setter == Setter::PersonInHead));
    require(game.round ? !game.marked : game.roles().personSets());
    return game;
}

Json toJson(const PuzzleGame& game) {
    memo::Round given(game.rules, game.puzzle.solution);
    for (const memo::Row& row : game.puzzle.rows) {
        given.guess(row.guess);
    }
    Json saved{{"rules", toJson(game.rules, "marks")},
               {"digits", game.rules.board == memo::Board::Digits},
               {"round", toJson(given)},
               {"draft", toJson(game.draft, game.rules)},
               {"notes", toJson(game.notebook.facts, game.rules)},
               {"wrongAnswers", game.wrongAnswers},
               {"solved", game.isSolved},
               {"givenUp", game.isLost}};
    if (const int* number = std::get_if<int>(&game.choice)) {
        saved["number"] = *number;
    } else {
        saved["level"] = game.level ? Json(*game.level) : Json();
    }
    if (!game.notebook.given.empty()) {
        saved["given"] = toJson(game.notebook.given, game.rules);
    }
    return saved;
}

PuzzleGame readPuzzle(const Json& saved, const Attempt& attempt) {
    const auto board = saved.at("digits").get<bool>() ? memo::Board::Digits : memo::Board::Colours;
    const memo::Rules rules = readMemoRules(saved.at("rules"), "marks", board);
    const memo::Round given = readRound(saved.at("round"), rules);
    require(std::ssize(given.view().rows) < memo::rowsRange.most &&
            solver::workOut(rules, given.view().rows).codesLeft.back() == 1);
    PuzzleGame game(EndlessPuzzle(), rules, solver::Puzzle{given.view().rows, given.disclose()});
    if (!saved.contains("level")) {
        game.choice = numberIn(saved.value("number", Json(0U)), {0, proof::courseLength - 1});
    } else if (saved["level"].is_number()) { // Up to version 3 it was the name of a worksheet's level.
        game.level = numberIn(saved["level"], proof::endlessLevels);
    }
    game.notebook.given = readNotes(saved.value("given", Json::array()), rules);
    require(std::ranges::all_of(
        game.notebook.given, [&given](const proof::Fact& fact) { return fact.isTrueOf(given.disclose()); }));
    game.attempt = attempt;
    game.draft = readDraft(saved.at("draft"), rules);
    game.notebook.facts = readNotes(saved.at("notes"), rules);
    game.wrongAnswers = numberIn(saved.at("wrongAnswers"), anyCount);
    game.isSolved = saved.at("solved").get<bool>();
    game.isLost = saved.at("givenUp").get<bool>();
    return game;
}

} // namespace guesswork::saving
