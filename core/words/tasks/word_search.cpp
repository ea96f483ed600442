#include "core/words/tasks/word_search.h"

#include <cmath>

namespace guesswork::words {
namespace {

using GridCell = WordSearch::Cell;

/// Each level takes the first few.
constexpr std::array<GridCell, 8> directions{
    {{0, 1}, {1, 0}, {1, 1}, {-1, 1}, {0, -1}, {-1, 0}, {-1, -1}, {1, -1}}};
constexpr std::array directionsByLevel{2, 4, 8};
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

class LetterGrid {
public:
    LetterGrid(int side, solver::Difficulty level)
        : side_(side), directions_(directionsByLevel.at(static_cast<int>(level))),
          rows_(side, std::u32string(side, emptyCell)) {}

    /// False if the word has no place in which it and all earlier words stand just once.
    bool hide(const Sought& sought, Random& random) {
        words_.push_back(sought);
        if (eachStandsOnce()) { // It is part of a longer word.
            return true;
        }
        std::vector<Run> runs;
        for (int cell = 0; cell < side_ * side_; ++cell) {
            for (const GridCell step : std::span(directions).first(directions_)) {
                runs.push_back({{cell / side_, cell % side_}, step});
            }
        }
        random.shuffle(runs);
        if (runsOf(sought.keys).empty() &&
            std::ranges::any_of(runs, [&](const Run& run) { return tryWriting(run, sought.keys); })) {
            return true;
        }
        words_.pop_back();
        return false;
    }

    /// False if some cell can take none of `keys`.
    bool fill(std::u32string keys, Random& random) {
        for (int index = 0; index < side_ * side_; ++index) {
            const Run cell{{index / side_, index % side_}, {}};
            random.shuffle(keys);
            if (at(cell.first) == emptyCell &&
                std::ranges::none_of(keys, [&](text::Key key) { return tryWriting(cell, {key}); })) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] WordSearch finished() const {
        WordSearch search{rows_, {}};
        for (const Sought& sought : words_) {
            const Run run = runsOf(sought.keys).front();
            search.words.push_back({sought.word, run.first, run.cell(sought.keys.size() - 1)});
        }
        return search;
    }

private:
    [[nodiscard]] text::Key at(GridCell cell) const { return rows_[cell.row][cell.column]; }

    [[nodiscard]] bool matches(const Run& run, const std::u32string& keys, bool orEmpty) const {
        for (std::size_t index = 0; index < keys.size(); ++index) {
            const GridCell cell = run.cell(index);
            if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) >= side_ ||
                (at(cell) != keys[index] && (!orEmpty || at(cell) != emptyCell))) {
                return false;
            }
        }
        return true;
    }

    /// A word that reads the same backwards is found from one of its ends only.
    [[nodiscard]] std::vector<Run> runsOf(const std::u32string& keys) const {
        const bool isPalindrome = std::equal(keys.begin(), keys.end(), keys.rbegin());
        std::vector<Run> runs;
        for (int index = 0; index < side_ * side_; ++index) {
            const GridCell first{index / side_, index % side_};
            for (const GridCell step : std::span(directions).first(isPalindrome ? 4 : directions.size())) {
                if (at(first) == keys.front() && matches({first, step}, keys, false)) {
                    runs.push_back({first, step});
                }
            }
        }
        return runs;
    }

    [[nodiscard]] bool eachStandsOnce() const {
        return std::ranges::all_of(words_,
                                   [this](const Sought& each) { return runsOf(each.keys).size() == 1; });
    }

    bool tryWriting(const Run& run, const std::u32string& keys) {
        if (!matches(run, keys, true)) {
            return false;
        }
        std::vector<std::u32string> before = rows_;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            rows_[run.cell(index).row][run.cell(index).column] = keys[index];
        }
        if (eachStandsOnce()) {
            return true;
        }
        rows_ = std::move(before);
        return false;
    }

    int side_;
    int directions_;
    std::vector<std::u32string> rows_;
    std::vector<Sought> words_;
};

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
                              solver::Difficulty level, Random& random) {
    WordSearches made;
    std::vector<Sought> waiting;
    for (const FillIn& each : words) {
        Sought sought{each.word, {}};
        for (const text::Glyph& glyph : each.spelling) {
            sought.keys.append(glyph.key ? 1 : 0, glyph.key.value_or(emptyCell));
        }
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
        if (grid.fill(alphabet.keys, random)) {
            made.grids.push_back(grid.finished());
        } else { // The alphabet has hardly any letters.
            for (const WordSearch::Hidden& hidden : grid.finished().words) {
                made.leftOut.push_back(hidden.word);
            }
        }
    }
    return made;
}

} // namespace guesswork::words
