#include "core/words/tasks/word_search.h"

#include "core/text/language.h"
#include "core/words/tasks/rude_words.h"

#include <bitset>
#include <cmath>

namespace guesswork::words {
namespace {

using GridCell = WordSearch::Cell;

/// Each level takes the first few.
constexpr std::array<GridCell, 8> directions{
    {{0, 1}, {1, 0}, {1, 1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}, {1, -1}}};
constexpr std::array directionsByLevel{2, 4, 8};
constexpr int forwardDirections = 4;
constexpr text::Key emptyCell = 0;

struct Sought {
    std::string word;
    std::u32string keys;
};

struct Run {
    GridCell first;
    GridCell step;

    [[nodiscard]] GridCell cell(std::size_t index) const {
        return {first.row + step.row * static_cast<int>(index),
                first.column + step.column * static_cast<int>(index)};
    }
};

/// Whether its cells, read from the last to the first, spell something rude.
bool isRudeBackwards(const std::u32string& keys) {
    std::u32string letters;
    for (const text::Key key : std::u32string(keys.rbegin(), keys.rend())) {
        letters += text::lettersOf(key);
    }
    return holdsRudeWord(plainLetters(letters));
}

class LetterGrid {
public:
    LetterGrid(int side, solver::Difficulty level)
        : side_(side), directions_(directionsByLevel.at(static_cast<int>(level))),
          squares_(static_cast<std::size_t>(side) * side) {}

    /// False if the word has no place in which it and all earlier words stand just once, and in which it
    /// spells nothing rude with them.
    bool hide(const Sought& sought, Random& random) {
        std::vector<Run> runs = runsOf(sought.keys); // It may be part of a longer word.
        if (runs.empty()) {
            runs = roomFor(sought.keys);
        }
        while (!runs.empty()) {
            std::swap(runs[random.below(static_cast<int>(runs.size()))], runs.back());
            if (tryWriting(sought, runs.back())) {
                return true;
            }
            runs.pop_back();
        }
        return false;
    }

    /// Fills the cells that no word has. False if `keys` are too few to do that without a fault.
    bool fill(std::u32string_view keys, Random& random) {
        const auto draw = [&](int index) { put(index, keys[random.below(static_cast<int>(keys.size()))]); };
        for (int index = 0; index < side_ * side_; ++index) {
            if (squares_[index].words.none()) {
                draw(index);
            }
        }
        constexpr int mostRounds = 200;
        for (int round = 0; round < mostRounds; ++round) {
            std::vector<Indices> found = faults();
            if (found.empty()) {
                return true;
            }
            for (Indices& fault : found) { // The words alone make none, so each has some filler.
                std::erase_if(fault, [this](int index) { return squares_[index].words.any(); });
                draw(fault.at(random.below(static_cast<int>(fault.size()))));
            }
        }
        return false;
    }

    [[nodiscard]] WordSearch finished() const {
        WordSearch search{std::vector<std::u32string>(side_), {}};
        for (int index = 0; index < side_ * side_; ++index) {
            search.rows[index / side_] += squares_[index].key;
        }
        for (const auto& [sought, run] : words_) {
            search.words.push_back({sought.word, run.first, run.cell(sought.keys.size() - 1)});
        }
        return search;
    }

private:
    using Indices = std::vector<int>;

    struct Square {
        text::Key key = emptyCell;
        std::bitset<WordSearch::mostWords> words; ///< Those that pass through it.
        std::u32string plain = U" ";
    };

    [[nodiscard]] bool has(GridCell cell) const {
        return cell.row >= 0 && cell.column >= 0 && cell.row < side_ && cell.column < side_;
    }
    [[nodiscard]] int indexOf(GridCell cell) const { return cell.row * side_ + cell.column; }
    [[nodiscard]] GridCell cellAt(int index) const { return {index / side_, index % side_}; }

    void put(int index, text::Key key) {
        squares_[index].key = key;
        const std::u32string plain = plainLetters(text::lettersOf(key));
        squares_[index].plain = plain.empty() ? U" " : plain;
    }

    [[nodiscard]] bool matches(const Run& run, const std::u32string& keys, bool orEmpty) const {
        if (!has(run.cell(keys.size() - 1))) {
            return false;
        }
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const text::Key key = squares_[indexOf(run.cell(index))].key;
            if (key != keys[index] && (!orEmpty || key != emptyCell)) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::vector<Run> roomFor(const std::u32string& keys) const {
        // Written backwards, such a word would spell that forwards.
        const int ways = isRudeBackwards(keys) ? std::min(directions_, forwardDirections) : directions_;
        std::vector<Run> runs;
        for (int index = 0; index < side_ * side_; ++index) {
            for (const GridCell step : std::span(directions).first(ways)) {
                if (const Run run{cellAt(index), step}; matches(run, keys, true)) {
                    runs.push_back(run);
                }
            }
        }
        return runs;
    }

    /// A word that reads the same backwards is found from one of its ends only.
    [[nodiscard]] std::vector<Run> runsOf(const std::u32string& keys) const {
        const bool isPalindrome = std::equal(keys.begin(), keys.end(), keys.rbegin());
        const auto steps = std::span(directions).first(isPalindrome ? forwardDirections : directions.size());
        std::vector<Run> runs;
        for (int index = 0; index < side_ * side_; ++index) {
            if (squares_[index].key != keys.front()) {
                continue;
            }
            for (const GridCell step : steps) {
                if (const Run run{cellAt(index), step}; matches(run, keys, false)) {
                    runs.push_back(run);
                }
            }
        }
        return runs;
    }

    /// Adds the cells of each rude word that `line` reads, unless one hidden word holds all of it.
    void findRudeWords(const Run& line, std::vector<Indices>& found) const {
        std::array<char32_t, WordSearch::sideRange.most * text::longestDigraph> letters{};
        std::array<int, letters.size()> places{};
        std::size_t count = 0;
        for (std::size_t along = 0; has(line.cell(along)); ++along) {
            const int index = indexOf(line.cell(along));
            for (const char32_t letter :
                 std::u32string_view(squares_[index].plain).substr(0, text::longestDigraph)) {
                letters[count] = letter;
                places[count++] = index;
            }
        }
        for (std::size_t first = 0; first < count; ++first) {
            const std::size_t length =
                letters[first] == U' ' ? 0 : rudeLengthAt({&letters[first], count - first});
            if (length > 0 &&
                (squares_[places[first]].words & squares_[places[first + length - 1]].words).none()) {
                found.emplace_back(places.begin() + first, places.begin() + first + length);
            }
        }
    }

    /// The cells of all that must not be there: rude words, and second copies of hidden ones.
    [[nodiscard]] std::vector<Indices> faults() const {
        std::vector<Indices> found;
        for (int index = 0; index < side_ * side_; ++index) {
            const GridCell cell = cellAt(index);
            for (const GridCell step : directions) {
                if (!has({cell.row - step.row, cell.column - step.column})) {
                    findRudeWords({cell, step}, found);
                }
            }
        }
        for (const auto& [sought, own] : words_) {
            const std::size_t last = sought.keys.size() - 1;
            for (const Run& run : runsOf(sought.keys)) {
                if (std::minmax({indexOf(run.first), indexOf(run.cell(last))}) !=
                    std::minmax({indexOf(own.first), indexOf(own.cell(last))})) {
                    Indices& copy = found.emplace_back();
                    for (std::size_t along = 0; along <= last; ++along) {
                        copy.push_back(indexOf(run.cell(along)));
                    }
                }
            }
        }
        return found;
    }

    bool tryWriting(const Sought& sought, const Run& run) {
        std::vector<Square> before;
        for (std::size_t along = 0; along < sought.keys.size(); ++along) {
            const int index = indexOf(run.cell(along));
            before.push_back(squares_[index]);
            put(index, sought.keys[along]);
            squares_[index].words.set(words_.size());
        }
        words_.emplace_back(sought, run);
        if (faults().empty()) {
            return true;
        }
        words_.pop_back();
        for (std::size_t along = 0; along < before.size(); ++along) {
            squares_[indexOf(run.cell(along))] = before[along];
        }
        return false;
    }

    int side_;
    int directions_;
    std::vector<Square> squares_; ///< Row by row.
    std::vector<std::pair<Sought, Run>> words_;
};

/// What fills a grid if no letters will do.
constexpr std::u32string_view fillerDigits = U"23456789";

/// With no list to check against, only consonants that hardly join up. The others would still make words
/// around the hidden words' vowels.
std::u32string fillerFor(const text::Alphabet& alphabet, std::string_view language) {
    // A list in another script keeps the language that it was opened with.
    if (knowsRudeWords(language) &&
        alphabet.keys.starts_with(text::language(language).alphabet.keys.front())) {
        return alphabet.keys;
    }
    // Latin, Greek, Cyrillic, Armenian, Georgian, Hebrew and Arabic.
    constexpr std::array<std::u32string_view, 7> mute{U"JQVWXZ",
                                                      U"ΖΘΞΦΨ",
                                                      U"ФЦЧШЩЏЂЊ",
                                                      U"ԺՉՋՖՃՁ",
                                                      U"ᲟᲭᲰᲯᲬᲫჟჭჰჯწძ",
                                                      U"\u05D2\u05D6\u05D8\u05E6",
                                                      U"\u062B\u0630\u0638\u0636\u063A"};
    for (const std::u32string_view letters : mute) {
        if (alphabet.keys.find_first_of(letters) != std::u32string::npos) {
            std::u32string filler = alphabet.allKeys();
            std::erase_if(
                filler, [letters](text::Key key) { return letters.find(key) == std::u32string_view::npos; });
            return filler;
        }
    }
    return std::u32string(fillerDigits);
}

/// A cell shows a tile's key, but the first tile of a doubled digraph shows only what is written.
std::u32string cellsOf(const text::Spelling& spelling) {
    std::u32string cells;
    for (const text::Glyph& glyph : spelling) {
        if (glyph.key) {
            cells += text::isDigraph(*glyph.key) ? text::keyOf(glyph.face) : *glyph.key;
        }
    }
    return cells;
}

/// Room for the longest word, and for a little more filling than words.
int sideFor(const std::vector<Sought>& words) {
    double letters = 0;
    int side = WordSearch::sideRange.least;
    for (const Sought& each : words) {
        letters += static_cast<double>(each.keys.size());
        side = std::max(side, static_cast<int>(each.keys.size()));
    }
    return std::min(WordSearch::sideRange.most,
                    std::max(side, static_cast<int>(std::ceil(std::sqrt(2.4 * letters)))));
}

} // namespace

WordSearches makeWordSearches(std::span<const FillIn> words, const text::Alphabet& alphabet,
                              std::string_view language, solver::Difficulty level, Random& random) {
    const std::u32string filler = fillerFor(alphabet, language);
    WordSearches made;
    std::vector<Sought> waiting;
    for (const FillIn& each : words) {
        Sought sought{each.word, cellsOf(each.spelling)};
        if (sought.keys.size() < 2 || std::ssize(sought.keys) > WordSearch::sideRange.most) {
            made.leftOut.push_back(each.word);
        } else {
            waiting.push_back(std::move(sought));
        }
    }
    while (!waiting.empty()) {
        const auto grids = (std::ssize(waiting) + WordSearch::mostWords - 1) / WordSearch::mostWords;
        const auto share = waiting.begin() + (std::ssize(waiting) + grids - 1) / grids;
        std::vector<Sought> next(waiting.begin(), share);
        waiting.erase(waiting.begin(), share);
        std::ranges::stable_sort(next, std::greater(), [](const Sought& each) { return each.keys.size(); });
        LetterGrid grid(sideFor(next), level);
        for (const Sought& sought : next) { // The first always finds a place, so this ends.
            if (!grid.hide(sought, random)) {
                waiting.push_back(sought);
            }
        }
        if (!grid.fill(filler, random)) {
            grid.fill(fillerDigits, random); // No word has a digit, so this cannot fail.
        }
        made.grids.push_back(grid.finished());
    }
    return made;
}

} // namespace guesswork::words
