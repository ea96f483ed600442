#include "core/formats/homework/homework_file.h"

#include "core/formats/json_fields.h"
#include "core/formats/saves/words_file.h"
#include "core/hash.h"
#include "core/solver/working.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "core/zip_file.h"

#include <fstream>

namespace guesswork::homework {
namespace {

using saving::Json;
using saving::require;

constexpr const char* homeworkKey = "guesswork-homework";
constexpr int homeworkVersion = 2;
constexpr std::size_t headBytes = 40;
/// A browser or a school's site may put a comment first.
constexpr std::size_t pageHeadBytes = 1024;

bool startsAsPage(std::string_view bytes) {
    return bytes.substr(0, pageHeadBytes).find(pageAttribute) != std::string_view::npos;
}

bool startsAsZip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

bool startsAsHomework(std::string_view bytes) {
    return bytes.substr(0, headBytes).find(homeworkKey) != std::string_view::npos;
}

const ZipFile::Part* pageIn(const std::optional<ZipFile>& zip) {
    if (!zip) {
        return nullptr;
    }
    const auto found = std::ranges::find(zip->parts(), packagedPage, &ZipFile::Part::name);
    return found == zip->parts().end() ? nullptr : &*found;
}

tl::expected<std::string, FileFault> fileInPage(std::string_view page) {
    const std::size_t start = page.find('>', page.find(fileElementId));
    const std::size_t end = page.find('<', start);
    if (end == std::string_view::npos) {
        return tl::unexpected(FileFault::Damaged);
    }
    return std::string(page.substr(start + 1, end - start - 1));
}

/// The `.guesswork` file that a file of any kind is or holds.
tl::expected<std::string, FileFault> unwrapped(std::string_view bytes) {
    if (startsAsZip(bytes)) {
        const auto zip = ZipFile::of(bytes);
        const ZipFile::Part* page = pageIn(zip);
        if (page == nullptr) {
            const bool isCutShort = !zip && bytes.find(packagedPage) != std::string_view::npos;
            return tl::unexpected(isCutShort ? FileFault::Damaged : FileFault::NotHomework);
        }
        return fileInPage(page->size > mostFileBytes ? std::string() : zip->unpacked(*page).value_or(""));
    }
    if (startsAsPage(bytes)) {
        return fileInPage(bytes);
    }
    if (!startsAsHomework(bytes)) {
        return tl::unexpected(FileFault::NotHomework);
    }
    return std::string(bytes);
}

Json toJson(const memo::Rules& rules) {
    return {{"rules", saving::toJson(rules, "marks")}, {"digits", rules.board == memo::Board::Digits}};
}

/// The pictures stand apart, where a page can show them as they are.
Json toJson(const Words& set) {
    words::WordList plain = *set.list;
    for (words::Entry& entry : plain.entries) {
        entry.image = 0;
    }
    return {{"rules", saving::toJson(set.rules)}, {"words", saving::toWordsFile(plain)}};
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
        if (arePuzzles) {
            puzzles.puzzles.push_back(readPuzzle(each, rules));
        } else {
            secrets.secrets.push_back(readCode(each, rules));
        }
    }
    return arePuzzles ? Items(puzzles) : Items(secrets);
}

std::uint32_t idOf(std::string_view contents) {
    return static_cast<std::uint32_t>(fnv1a(contents) >> 32U);
}

std::string scrambledSet(const Homework& homework) {
    Json set = std::visit([](const auto& items) { return toJson(items); }, homework.items);
    set["hints"] = homework.allowsHints;
    set["serial"] = homework.serial;
    const std::uint32_t id = homework.id != 0 ? homework.id : idOf(set.dump());
    set["id"] = id;
    set["title"] = text::toUtf8(text::codePoints(text::tidy(homework.title)).substr(0, longestTitle));
    set["flower"] = homework.look.flower;
    set["lowerCase"] = homework.look.lowerCase;
    return saving::obfuscate(set);
}

/// An alphabet lists every accent that it ignores, which is several times the size of ten words.
text::Alphabet withOnlyItsAccents(const words::WordList& list) {
    std::u32string used;
    for (const words::Entry& entry : list.entries) {
        used += text::codePoints(entry.word) + text::decomposed(text::codePoints(entry.word));
    }
    std::ranges::transform(used, used.begin(),
                           [&list](char32_t each) { return list.alphabet.writing.capital(each); });
    const auto isUnused = [&used](char32_t each) { return used.find(each) == std::u32string::npos; };
    text::Alphabet lean = list.alphabet;
    std::erase_if(lean.ignoredMarks, isUnused);
    std::erase_if(lean.uncovered, [&isUnused](const auto& pair) { return isUnused(pair.first); });
    const bool spellsAlike = std::ranges::all_of(list.entries, [&](const words::Entry& entry) {
        return text::spell(entry.word, lean) == text::spell(entry.word, list.alphabet);
    });
    return spellsAlike ? lean : list.alphabet;
}

Homework onlyForMarking(Homework homework) {
    if (auto* set = std::get_if<Words>(&homework.items)) {
        auto bare = std::make_shared<words::WordList>(*set->list);
        for (words::Entry& entry : bare->entries) {
            entry.clue.clear();
        }
        bare->alphabet = withOnlyItsAccents(*bare);
        set->list = std::move(bare);
    }
    return homework;
}

void addPictures(Words& set, const Json& pictures) {
    auto list = std::make_shared<words::WordList>(*set.list);
    for (std::size_t item = 0; item < list->entries.size(); ++item) {
        list->entries[item].image = list->images.add(pictures.at(item).get<std::string>());
    }
    set.list = std::move(list);
}

/// `file` has no replaced homework.
Homework homeworkOf(const Json& file) {
    const Json set = saving::deobfuscate(file.at("set"));
    Homework homework{set.at("title").get<std::string>(), set.at("hints").get<bool>(), readItems(set),
                      saving::wideNumber(set.at("serial"))};
    require(itemsRange.contains(homework.size()));
    if (file.at(homeworkKey) == 1) {
        homework.id = idOf(file["set"].get<std::string>());
    } else {
        homework.id = static_cast<std::uint32_t>(saving::wideNumber(set.at("id")));
        homework.look = {set.at("flower").get<bool>(), set.at("lowerCase").get<bool>()};
    }
    if (file.contains("pictures")) {
        addPictures(std::get<Words>(homework.items), file["pictures"]);
    }
    homework.file = std::make_shared<const std::string>(file.dump() + '\n');
    return homework;
}

tl::expected<std::vector<Homework>, FileFault> homeworkIn(const std::string& bytes, std::size_t mostOthers) {
    try {
        Json file = saving::parse(bytes);
        if (saving::numberIn(file.at(homeworkKey), {1, saving::anyCount.most}) > homeworkVersion) {
            return tl::unexpected(FileFault::Newer);
        }
        const Json replaced = file.value("replaced", Json::array());
        file.erase("replaced");
        std::vector<Homework> all{homeworkOf(file)};
        for (std::size_t index = 0; index < std::min(replaced.size(), mostOthers); ++index) {
            all.push_back(homeworkOf({{homeworkKey, homeworkVersion}, {"set", replaced.at(index)}}));
        }
        return all;
    } catch (const std::exception&) { // It is cut short or changed, or the rules refuse an item.
        return tl::unexpected(FileFault::Damaged);
    }
}

} // namespace

std::string toHomeworkFile(const Homework& homework, std::span<const Homework> replaced) {
    Json file{{homeworkKey, homeworkVersion}, {"set", scrambledSet(homework)}};
    const auto* set = std::get_if<Words>(&homework.items);
    if (set != nullptr && std::ranges::any_of(set->list->entries, &words::Entry::image)) {
        for (const words::Entry& entry : set->list->entries) {
            // A list that a colleague sent may hold anything in a picture's place.
            const Image image = set->list->images.of(entry);
            file["pictures"].push_back(image && image->find('<') == std::string::npos ? *image : "");
        }
    }
    std::vector<std::uint32_t> held{saving::deobfuscate(file["set"]).at("id").get<std::uint32_t>()};
    for (const Homework& earlier : replaced) {
        if (held.size() <= mostReplaced && std::ranges::count(held, earlier.id) == 0) {
            held.push_back(earlier.id);
            file["replaced"].push_back(scrambledSet(onlyForMarking(earlier)));
        }
    }
    return file.dump() + '\n';
}

tl::expected<Homework, FileFault> readHomeworkFile(std::string_view bytes) {
    return unwrapped(bytes)
        .and_then([](const std::string& file) { return homeworkIn(file, 0); })
        .map([](const std::vector<Homework>& all) { return all.front(); });
}

tl::expected<std::vector<Homework>, FileFault> readAllHomework(std::string_view bytes) {
    return unwrapped(bytes).and_then([](const std::string& file) { return homeworkIn(file, mostReplaced); });
}

bool isHomeworkFile(const std::filesystem::path& path) {
    std::error_code ignored;
    std::string head(pageHeadBytes, '\0');
    if (is_regular_file(path, ignored)) { // A pipe cannot be read twice.
        std::ifstream(path, std::ios::binary).read(head.data(), pageHeadBytes);
    }
    if (startsAsZip(head) && pageIn(ZipFile::at(path)) != nullptr) {
        return true;
    }
    return path.extension() == ".guesswork" || startsAsHomework(head) || startsAsPage(head);
}

} // namespace guesswork::homework
