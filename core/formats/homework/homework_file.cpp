#include "core/formats/homework/homework_file.h"

#include "core/formats/json_fields.h"
#include "core/formats/saves/words_file.h"
#include "core/hash.h"
#include "core/solver/working.h"
#include "core/text/unicode.h"

#include <fstream>

namespace guesswork::homework {
namespace {

using saving::Json;
using saving::require;

constexpr const char* homeworkKey = "guesswork-homework";
constexpr int homeworkVersion = 1;
constexpr std::size_t headBytes = 40;

bool startsAsHomework(std::string_view bytes) {
    return bytes.substr(0, headBytes).find(homeworkKey) != std::string_view::npos;
}

Json toJson(const memo::Rules& rules) {
    return {{"rules", saving::toJson(rules, "marks")}, {"digits", rules.board == memo::Board::Digits}};
}

Json toJson(const Words& set) {
    return {{"rules", saving::toJson(set.rules)}, {"words", saving::toWordsFile(*set.list)}};
}

Json toJson(const Secrets& set) {
    Json saved = toJson(set.rules);
    for (const memo::Code& secret : set.secrets) {
        saved["secrets"].push_back(memo::toText(secret, set.rules));
    }
    return saved;
}

Json toJson(const Puzzles& set) {
    Json saved = toJson(set.rules);
    for (const solver::Puzzle& puzzle : set.puzzles) {
        Json guesses = Json::array();
        for (const memo::Row& row : puzzle.rows) {
            guesses.push_back(memo::toText(row.guess, set.rules));
        }
        saved["puzzles"].push_back(
            {{"guesses", guesses}, {"solution", memo::toText(puzzle.solution, set.rules)}});
    }
    return saved;
}

Words readWords(const Json& saved) {
    Words set{saving::readHangmanRules(saved.at("rules")),
              saving::readWordsFile(saved.at("words").get<std::string>())};
    require(set.list && std::ranges::all_of(set.list->entries, [&set](const words::Entry& entry) {
                return set.rules.allows(entry.letters);
            }));
    return set;
}

memo::Code readCode(const Json& saved, const memo::Rules& rules) {
    return memo::parseCode(saved.get<std::string>(), rules).value();
}

solver::Puzzle readPuzzle(const Json& saved, const memo::Rules& rules) {
    solver::Puzzle puzzle{{}, readCode(saved.at("solution"), rules)};
    for (const Json& each : saving::items(saved.at("guesses"))) {
        const memo::Code guess = readCode(each, rules);
        puzzle.rows.push_back({guess, memo::score(puzzle.solution, guess, rules.marking)});
    }
    require(solver::workOut(rules, puzzle.rows).codesLeft.back() == 1);
    return puzzle;
}

Items readItems(const Json& saved) {
    if (saved.contains("words")) {
        return readWords(saved);
    }
    const memo::Rules rules =
        saving::readMemoRules(saved.at("rules"), "marks",
                              saved.at("digits").get<bool>() ? memo::Board::Digits : memo::Board::Colours);
    const bool arePuzzles = saved.contains("puzzles");
    const auto& listed = saving::items(saved.at(arePuzzles ? "puzzles" : "secrets"));
    require(std::ssize(listed) <= itemsRange.most);
    Secrets secrets{rules, {}};
    Puzzles puzzles{rules, {}};
    for (const Json& each : listed) {
        arePuzzles ? puzzles.puzzles.push_back(readPuzzle(each, rules))
                   : secrets.secrets.push_back(readCode(each, rules));
    }
    return arePuzzles ? Items(puzzles) : Items(secrets);
}

} // namespace

std::string toHomeworkFile(const Homework& homework) {
    Json set = std::visit([](const auto& items) { return toJson(items); }, homework.items);
    set["title"] = text::toUtf8(text::codePoints(text::tidy(homework.title)).substr(0, longestTitle));
    set["hints"] = homework.allowsHints;
    set["serial"] = homework.serial;
    return Json{{homeworkKey, homeworkVersion}, {"set", saving::obfuscate(set)}}.dump() + '\n';
}

tl::expected<Homework, FileFault> readHomeworkFile(std::string_view bytes) {
    if (!startsAsHomework(bytes)) {
        return tl::unexpected(FileFault::NotHomework);
    }
    try {
        const Json file = saving::parse(bytes);
        if (saving::numberIn(file.at(homeworkKey), {1, saving::anyCount.most}) > homeworkVersion) {
            return tl::unexpected(FileFault::Newer);
        }
        const Json set = saving::deobfuscate(file.at("set"));
        Homework homework{set.at("title").get<std::string>(), set.at("hints").get<bool>(), readItems(set),
                          saving::wideNumber(set.at("serial")),
                          static_cast<std::uint32_t>(fnv1a(file["set"].get<std::string>()) >> 32U)};
        require(itemsRange.contains(homework.size()));
        homework.file = std::make_shared<const std::string>(bytes);
        return homework;
    } catch (const std::exception&) { // It is cut short or changed, or the rules refuse an item.
        return tl::unexpected(FileFault::Damaged);
    }
}

bool isHomeworkFile(const std::filesystem::path& path) {
    std::error_code ignored;
    std::string head(headBytes, '\0');
    if (is_regular_file(path, ignored)) { // A pipe cannot be read twice.
        std::ifstream(path, std::ios::binary).read(head.data(), headBytes);
    }
    return path.extension() == ".guesswork" || startsAsHomework(head);
}

} // namespace guesswork::homework
