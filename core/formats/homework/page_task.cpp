#include "core/formats/homework/page_task.h"

#include "core/formats/homework/base64.h"
#include "core/formats/homework/receipt.h"
#include "core/formats/json_fields.h"
#include "core/hangman/clue.h"
#include "core/hangman/round.h"
#include "core/proof/prover.h"
#include "core/proof/scenes.h"
#include "core/proof/wording.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"

namespace guesswork::homework {
namespace {

using saving::Json;

/// The characters that play each key when they are typed.
std::map<text::Key, std::u32string> typedForKeys(const text::Alphabet& alphabet) {
    constexpr char32_t lastAccented = U'\u1FFF';
    std::set<char32_t> candidates;
    for (char32_t character = U'A'; character <= lastAccented; ++character) {
        candidates.insert(character);
    }
    for (const text::Key key : alphabet.allKeys()) {
        for (const char32_t letter : text::lettersOf(key)) {
            candidates.insert({letter, text::small(letter)});
        }
    }
    std::map<text::Key, std::u32string> typed;
    for (const char32_t character : candidates) {
        if (const auto key = alphabet.keyFor({&character, 1})) {
            typed[*key] += character;
        }
    }
    return typed;
}

/// For hints. They come from the language's built-in words, and never from those that were set.
Json letterPairs(const std::string& language, const text::Alphabet& alphabet) {
    constexpr int weight = 10; // A pair that no word has keeps a small chance.
    const std::u32string keys = alphabet.allKeys();
    std::vector pairs(keys.size() + 1, std::vector(keys.size() + 1, 1));
    const words::ListPointer builtIn = words::builtInWords(language);
    for (const words::Entry& entry : builtIn->entries) {
        std::size_t before = keys.size();
        for (const text::Glyph& glyph : text::spell(entry.word, alphabet).value_or(text::Spelling())) {
            const std::size_t key = glyph.key ? keys.find(*glyph.key) : keys.size();
            pairs.at(before).at(key) += weight;
            before = key;
        }
        pairs[before].back() += weight;
    }
    return pairs;
}

Json wordForPage(const Words& set, const words::Entry& entry, const text::Writing& writing) {
    const text::Alphabet& alphabet = set.list->alphabet;
    hangman::Round round = hangman::Round::start(set.rules, alphabet, entry.word, entry.clue).value();
    round.giveUp();
    hangman::View whole = round.view();
    whole.writing = writing;
    const text::Spelling spelling = hangman::spellSecret(entry.word, alphabet, set.rules).value();
    Json tiles = Json::array();
    for (std::size_t place = 0; place < spelling.size(); ++place) {
        const std::optional<text::Key> key = spelling[place].key;
        tiles.push_back(
            {{"face", whole.shownFace(place)}, {"key", key ? Json(alphabet.allKeys().find(*key)) : Json()}});
    }
    const hangman::ClueParts clue = hangman::partsOf(whole.clue);
    return {{"tiles", tiles}, {"word", whole.word}, {"clue", clue.text}, {"emoji", clue.picture}};
}

void addWords(Json& task, const Words& set, const Look& look) {
    const text::Alphabet& alphabet = set.list->alphabet;
    text::Writing writing = alphabet.writing;
    writing.lowerCase = look.lowerCase;
    std::map<text::Key, std::u32string> typed = typedForKeys(alphabet);
    Json keys = Json::array();
    for (const text::Key key : alphabet.allKeys()) {
        keys.push_back({{"face", writing.shown(key)},
                        {"capitals", text::textOf(key)},
                        {"typed", text::toUtf8(typed[key])},
                        {"apart", alphabet.keys.find(key) == std::u32string::npos}});
    }
    // As in the window, a language without built-in words has no hints.
    const auto language = text::languageOfLocale(set.list->language);
    task["hints"] = task["hints"] == true && language.has_value();
    task["wordRules"] = {{"misses", set.rules.misses},
                         {"rightToLeft", writing.rightToLeft},
                         {"keys", keys},
                         {"pairs", task["hints"] == true ? letterPairs(*language, alphabet) : Json::array()}};
    for (const words::Entry& entry : set.list->entries) {
        task["words"].push_back(wordForPage(set, entry, writing));
    }
}

template <typename Pegs>
Json numbersOf(const Pegs& pegs) {
    Json numbers = Json::array();
    for (const auto each : pegs) {
        numbers.push_back(static_cast<int>(each));
    }
    return numbers;
}

Json sceneForPage(const proof::Step& step, const solver::Puzzle& puzzle,
                  const std::pair<std::string, std::string>& sentences) {
    Json pegs = Json::array();
    for (const int row : step.rows) {
        const memo::Code& guess = puzzle.rows.at(row).guess;
        for (int place = 0; place < guess.size(); ++place) {
            if (step.speaksOf(row, place, guess[place])) {
                pegs.push_back({row, place});
            }
        }
    }
    return {{"first", sentences.first}, {"second", sentences.second}, {"rows", step.rows}, {"pegs", pegs}};
}

/// Its last two scenes are its question and the answer.
Json stepForPage(const proof::Step& step, const solver::Puzzle& puzzle, const proof::Wording& wording,
                 const memo::Rules& rules) {
    Json shown{{"technique", wording.nameOf(step.technique())}, {"facts", Json::array()}};
    for (const proof::Scene& scene : proof::scenesOf(step, proof::Notes(rules))) {
        if (scene.step == &step && !scene.opens) {
            shown["scenes"].push_back(
                sceneForPage(step, puzzle, {wording.prompt(step), wording.question(step)}));
        }
        shown["scenes"].push_back(sceneForPage(*scene.step, puzzle, wording.sentences(scene)));
    }
    for (const proof::Fact& fact : step.facts) {
        shown["facts"].push_back({{"symbol", fact.symbol},
                                  {"place", fact.place ? Json(*fact.place) : Json()},
                                  {"copies", fact.copies},
                                  {"holds", fact.holds}});
    }
    return shown;
}

Json secretForPage(const memo::Code& code) {
    return {{"code", numbersOf(code)}, {"rows", Json::array()}, {"steps", Json::array()}};
}

void addPuzzles(Json& task, const Puzzles& set, std::string_view language, const std::stop_token& stop) {
    const proof::Wording wording(language, set.rules);
    for (const solver::Puzzle& puzzle : set.puzzles) {
        Json secret = secretForPage(puzzle.solution);
        for (const memo::Row& row : puzzle.rows) {
            secret["rows"].push_back({{"guess", numbersOf(row.guess)}, {"marks", numbersOf(row.marks)}});
        }
        if (task["hints"] == true) {
            for (const proof::Step& step : proof::proveSolution(set.rules, puzzle.rows, stop)) {
                secret["steps"].push_back(stepForPage(step, puzzle, wording, set.rules));
            }
        }
        task["secrets"].push_back(std::move(secret));
    }
}

Json rulesForPage(const memo::Rules& rules, int tries) {
    return {{"pegs", rules.pegs},
            {"symbols", rules.symbols},
            {"repeats", rules.repeats},
            {"counted", rules.marking == memo::Marking::Counts},
            {"digits", rules.board == memo::Board::Digits},
            {"tries", tries}};
}

/// Unlike saving::obfuscate(), a browser undoes it in three lines.
std::string scrambledForPage(const Json& task) {
    BitWriter writer;
    std::uint32_t stream = 1;
    for (const char byte : task.dump()) {
        stream = stream * 1664525U + 1013904223U;
        writer.put(static_cast<unsigned char>(byte) ^ (stream >> 24U), 8);
    }
    return writer.digits();
}

} // namespace

PageTask pageTask(const Homework& homework, std::string_view language, const std::stop_token& stop) {
    const ReceiptLayout layout = layoutOf(homework);
    Json task{{"id", homework.id},
              {"kind", std::array{"words", "secrets", "puzzles"}.at(homework.items.index())},
              {"hints", homework.allowsHints},
              {"choices", layout.choices},
              {"receipt",
               {{"marker", layout.marker},
                {"countBits", layout.countBits},
                {"moveBits", layout.moveBits},
                {"longestName", longestName},
                {"mostStarts", mostStarts}}},
              {"wordRules", {{"keys", Json::array()}}},
              {"words", Json::array()},
              {"codeRules", Json::object()},
              {"secrets", Json::array()}};
    if (const auto* set = std::get_if<Words>(&homework.items)) {
        addWords(task, *set, homework.look);
    } else if (const auto* puzzles = std::get_if<Puzzles>(&homework.items)) {
        task["codeRules"] = rulesForPage(puzzles->rules, answersToAPuzzle);
        addPuzzles(task, *puzzles, language, stop);
    } else {
        task["codeRules"] = rulesForPage(homework.memoRules(), homework.memoRules().rows);
        for (const memo::Code& secret : std::get<Secrets>(homework.items).secrets) {
            task["secrets"].push_back(secretForPage(secret));
        }
    }
    PageTask prepared{scrambledForPage(task), {}};
    const auto addFaces = [&prepared](const Json& all) {
        for (const Json& each : all) {
            prepared.faces.insert(each.at("face").get<std::string>());
        }
    };
    addFaces(task["wordRules"]["keys"]);
    for (const Json& word : task["words"]) {
        addFaces(word.at("tiles"));
    }
    return prepared;
}

} // namespace guesswork::homework
