#include "core/formats/records/kept_sheets.h"

#include "core/formats/json_fields.h"
#include "core/hash.h"
#include "core/text/unicode.h"

namespace guesswork::saving {
namespace {

using sheets::Sheet;
using sheets::SheetKind;
using sheets::WordTask;

constexpr const char* sheetKey = "guesswork-sheet";
constexpr int sheetVersion = 1;
constexpr std::array<std::string_view, 3> sheetKindNames{"puzzles", "boards", "words"};
constexpr std::array<std::string_view, 4> wordTaskNames{"fill-in", "word-bank", "anagrams", "word-search"};
constexpr std::array<std::string_view, 3> sheetLevelNames{"easy", "medium", "hard"};
constexpr std::array<std::string_view, 2> paperNames{"a4", "letter"};

const Json::array_t& itemsWithin(const Json& value, Range count) {
    require(std::ssize(items(value)) >= count.least && std::ssize(items(value)) <= count.most);
    return items(value);
}

std::string textIn(const Json& value) {
    constexpr std::size_t longest = 32'000;
    require(value.get_ref<const std::string&>().size() <= longest);
    return value.get<std::string>();
}

/// What the row and the copy both hold.
Json headOf(const Sheet& sheet) {
    const sheets::SheetChoices& choices = sheet.choices;
    const auto* memoRules = std::get_if<memo::Rules>(&choices.rules);
    return {{sheetKey, sheetVersion},
            {"label", sheet.label},
            {"subject", text::tidy(sheet.subject)},
            {"kind", sheetKindNames.at(static_cast<int>(choices.kind))},
            {"game", infoOf(boardFor(choices.rules)).name},
            {"rules", memoRules != nullptr ? toJson(*memoRules, "marks")
                                           : toJson(std::get<hangman::Rules>(choices.rules))},
            {"level", sheetLevelNames.at(static_cast<int>(choices.level))},
            {"count", choices.count},
            {"paper", paperNames.at(static_cast<int>(choices.paper))},
            {"flower", choices.flower},
            {"lowerCase", choices.lowerCase},
            {"task", wordTaskNames.at(static_cast<int>(choices.task))}};
}

sheets::SheetChoices readChoices(const Json& head) {
    numberIn(head.at(sheetKey), {1, sheetVersion});
    const auto kind = named<SheetKind>(head.at("kind"), sheetKindNames);
    const BoardId game = boardNamed(head.at("game").get<std::string>()).value();
    require(kind != (isMemo(game) ? SheetKind::Words : SheetKind::Puzzles));
    const memo::Board board = game == BoardId::Digits ? memo::Board::Digits : memo::Board::Colours;
    return {kind,
            isMemo(game) ? AnyRules(readMemoRules(head.at("rules"), "marks", board))
                         : AnyRules(readHangmanRules(head.at("rules"))),
            named<solver::Difficulty>(head.at("level"), sheetLevelNames),
            numberIn(head.at("count"), sheets::sheetCountRange),
            named<sheets::Paper>(head.at("paper"), paperNames),
            head.at("flower").get<bool>(),
            head.at("lowerCase").get<bool>(),
            named<WordTask>(head.at("task"), wordTaskNames)};
}

Json puzzleToJson(const solver::Puzzle& puzzle, const memo::Rules& rules) {
    Json saved{{"solution", memo::toText(puzzle.solution, rules)}};
    for (const memo::Row& row : puzzle.rows) {
        saved["guesses"].push_back(memo::toText(row.guess, rules));
    }
    return saved;
}

solver::Puzzle readSheetPuzzle(const Json& saved, const memo::Rules& rules) {
    solver::Puzzle puzzle{{}, memo::parseCode(textIn(saved.at("solution")), rules).value()};
    for (const Json& written : itemsWithin(saved.at("guesses"), {1, memo::rowsRange.most})) {
        const memo::Code guess = memo::parseCode(textIn(written), rules).value();
        puzzle.rows.push_back({guess, memo::score(puzzle.solution, guess, rules.marking)});
    }
    return puzzle;
}

Json wordToJson(const words::FillIn& word) {
    Json saved{{"word", word.word}, {"clue", word.clue}, {"jumbled", Json::array()}};
    if (word.image) {
        saved["image"] = *word.image;
    }
    for (std::size_t place = 0; place < word.spelling.size(); ++place) {
        const text::Glyph& glyph = word.spelling[place];
        saved["tiles"].push_back(
            Json::array({text::toUtf8(glyph.face), glyph.key ? text::writeKeys({&*glyph.key, 1}) : "",
                         static_cast<bool>(word.shown[place])}));
    }
    for (const std::u32string& face : word.jumbled) {
        saved["jumbled"].push_back(text::toUtf8(face));
    }
    return saved;
}

words::FillIn readSheetWord(const Json& saved) {
    constexpr int mostTiles = hangman::classicLength.most;
    words::FillIn word{textIn(saved.at("word")), textIn(saved.at("clue")), {}, {}};
    if (saved.contains("image")) {
        word.image = std::make_shared<const std::string>(saved.at("image").get<std::string>());
    }
    for (const Json& tile : itemsWithin(saved.at("tiles"), {1, mostTiles})) {
        const std::u32string key = text::readKeys(textIn(tile.at(1)));
        word.spelling.push_back(
            {text::codePoints(textIn(tile.at(0))), key.empty() ? std::nullopt : std::optional(key.front())});
        word.shown.push_back(tile.at(2).get<bool>());
    }
    for (const Json& face : itemsWithin(saved.at("jumbled"), {0, mostTiles})) {
        word.jumbled.push_back(text::codePoints(textIn(face)));
    }
    return word;
}

Json searchToJson(const words::WordSearch& search) {
    Json saved;
    for (const std::u32string& row : search.rows) {
        saved["rows"].push_back(text::writeKeys(row));
    }
    for (const auto& [word, first, last] : search.words) {
        saved["words"].push_back(Json::array({word, first.row, first.column, last.row, last.column}));
    }
    return saved;
}

words::WordSearch readSheetSearch(const Json& saved, const std::vector<words::FillIn>& words) {
    words::WordSearch search;
    for (const Json& row : itemsWithin(saved.at("rows"), {1, words::WordSearch::sideRange.most})) {
        search.rows.push_back(text::readKeys(textIn(row)));
        require(search.rows.back().size() == saved.at("rows").size());
    }
    const Range places{0, static_cast<int>(search.rows.size()) - 1};
    for (const Json& each : itemsWithin(saved.at("words"), {1, words::WordSearch::mostWords})) {
        search.words.push_back({textIn(each.at(0)),
                                {numberIn(each.at(1), places), numberIn(each.at(2), places)},
                                {numberIn(each.at(3), places), numberIn(each.at(4), places)}});
        require(std::ranges::count(words, search.words.back().word, &words::FillIn::word) > 0);
    }
    return search;
}

Sheet readSheet(const Json& saved) {
    Sheet sheet{readChoices(saved), wideNumber(saved.at("seed")), textIn(saved.at("language")),
                textIn(saved.at("label")), textIn(saved.at("subject"))};
    sheet.writing = {saved.at("rightToLeft").get<bool>(), {}, sheet.choices.lowerCase};
    for (const Json& pair : items(saved.at("capitals"))) {
        const std::u32string letters = text::codePoints(textIn(pair));
        sheet.writing.capitals[letters.at(0)] = letters.at(1);
    }
    if (sheet.choices.kind == SheetKind::Boards) {
        sheet.keys = text::readKeys(textIn(saved.at("keys")));
        require(!sheet.keys.empty());
    } else if (sheet.choices.kind == SheetKind::Puzzles) {
        for (const Json& each : itemsWithin(saved.at("puzzles"), sheets::sheetCountRange)) {
            sheet.puzzles.push_back(readSheetPuzzle(each, std::get<memo::Rules>(sheet.choices.rules)));
        }
    } else {
        for (const Json& each : itemsWithin(saved.at("words"), sheets::sheetCountRange)) {
            sheet.words.push_back(readSheetWord(each));
        }
        if (sheet.choices.task == WordTask::WordSearch) {
            for (const Json& each : itemsWithin(saved.at("searches"), sheets::sheetCountRange)) {
                sheet.searches.push_back(readSheetSearch(each, sheet.words));
            }
        }
    }
    return sheet;
}

std::optional<KeptSheet> readKeptSheet(const std::string& name, const Row& row) {
    try {
        const Json head = parse(row.value);
        return KeptSheet{name, head.at("used").get<std::int64_t>(), readChoices(head),
                         textIn(head.at("label")), textIn(head.at("subject"))};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace

std::vector<KeptSheet> readKeptSheets(const Rows& rows) {
    std::vector<KeptSheet> kept;
    for (const auto& [name, row] : rows) {
        if (auto sheet = readKeptSheet(name, row)) {
            kept.push_back(std::move(*sheet));
        }
    }
    std::ranges::stable_sort(kept, std::greater(), &KeptSheet::used);
    return kept;
}

SheetKeeping keeping(const Sheet& sheet, std::int64_t now, const Rows& present) {
    const std::string copy = toSheetCopy(sheet);
    const std::string id = "sheet-" + std::to_string(fnv1a(copy));
    Json head = headOf(sheet);
    head["used"] = now;
    SheetKeeping keeping{{{sheetsOwner, id, std::nullopt, Row{head.dump(), id}}}, {{id, copy}}};
    std::vector<KeptSheet> others = readKeptSheets(present);
    std::erase_if(others, [&id](const KeptSheet& each) { return each.id == id; });
    for (; others.size() >= mostKeptSheets; others.pop_back()) {
        keeping.changes.push_back({sheetsOwner, others.back().id, std::nullopt, std::nullopt});
    }
    return keeping;
}

std::string toSheetCopy(const Sheet& sheet) {
    Json saved = headOf(sheet);
    saved["seed"] = sheet.seed;
    saved["language"] = sheet.language;
    saved["rightToLeft"] = sheet.writing.rightToLeft;
    saved["capitals"] = Json::array();
    for (const auto& [small, capital] : sheet.writing.capitals) {
        saved["capitals"].push_back(text::toUtf8(std::u32string{small, capital}));
    }
    if (!sheet.keys.empty()) {
        saved["keys"] = text::writeKeys(sheet.keys);
    }
    for (const solver::Puzzle& puzzle : sheet.puzzles) {
        saved["puzzles"].push_back(puzzleToJson(puzzle, std::get<memo::Rules>(sheet.choices.rules)));
    }
    for (const words::FillIn& word : sheet.words) {
        saved["words"].push_back(wordToJson(word));
    }
    for (const words::WordSearch& search : sheet.searches) {
        saved["searches"].push_back(searchToJson(search));
    }
    return saved.dump();
}

std::optional<Sheet> readSheetCopy(std::string_view bytes) {
    try {
        return readSheet(parse(bytes));
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace guesswork::saving
