#pragma once

#include "core/words/tasks/word_search.h"
#include "tests/support/paths.h"

#include <filesystem>
#include <fstream>

namespace guesswork::test {

/// Words in the tests are veiled as the lists are. Applied twice, it gives the text back.
inline std::string rot13(std::string text) {
    for (char& each : text) {
        if (const int small = each | ' '; small >= 'a' && small <= 'z') {
            each = static_cast<char>(each + (small <= 'm' ? 13 : -13));
        }
    }
    return text;
}

/// Finds rude words by comparing strings. It reads the lists from the source folder, and shares no code with
/// the screening. What it finds, it returns veiled.
class RudeReference {
public:
    explicit RudeReference(const std::vector<std::string>& languages) {
        for (const std::string& language : languages) {
            std::ifstream file(std::filesystem::path(sourceFolder) / "resources/rude" / (language + ".txt"));
            for (std::string line; file >> line;) {
                words_.push_back(rot13(line));
                byStart_.at(startOf(words_.back())).push_back(words_.back());
            }
        }
    }

    [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

    /// Capitals as small letters from a to z.
    static std::string plain(std::u32string_view capitals) {
        constexpr std::u32string_view accented = U"ÀÁÇČĆÈÉÍÏÒÓÖŐŠÚÜŰŽ";
        constexpr std::string_view bare = "aaccceeiioooosuuuz";
        std::string letters;
        for (const char32_t each : capitals) {
            if (each >= U'A' && each <= U'Z') {
                letters += static_cast<char>(each - U'A' + U'a');
            } else if (const std::size_t place = accented.find(each); place != std::u32string_view::npos) {
                letters += bare[place];
            }
        }
        return letters;
    }

    [[nodiscard]] std::string inText(std::string_view letters) const {
        for (std::size_t first = 0; first + shortest <= letters.size(); ++first) {
            for (const std::string& word : byStart_[startOf(letters.substr(first))]) {
                if (letters.substr(first).starts_with(word)) {
                    return rot13(word);
                }
            }
        }
        return {};
    }

    /// In any of the eight directions, unless it lies within a hidden word.
    [[nodiscard]] std::string inGrid(const words::WordSearch& grid) const {
        const int side = static_cast<int>(grid.rows.size());
        std::vector<std::string> cells;
        for (const std::u32string& row : grid.rows) {
            for (const text::Key key : row) {
                cells.push_back(plain(text::lettersOf(key)));
            }
        }
        const auto isInside = [side](int row, int column) {
            return row >= 0 && column >= 0 && row < side && column < side;
        };
        std::string line;
        std::vector<Cell> places;
        for (const int way : {0, 1, 2, 3, 5, 6, 7, 8}) {
            const int down = way / 3 - 1;
            const int across = way % 3 - 1;
            for (int start = 0; start < side * side; ++start) {
                if (isInside(start / side - down, start % side - across)) {
                    continue;
                }
                line.clear();
                places.clear();
                for (Cell at{start / side, start % side}; isInside(at.row, at.column);
                     at = {at.row + down, at.column + across}) {
                    line += cells[at.row * side + at.column];
                    places.resize(line.size(), at);
                }
                if (std::string found = inLine(line, places, grid); !found.empty()) {
                    return found;
                }
            }
        }
        return {};
    }

    /// What the given letters of a one-word fill-in spell, or what other word they could be made into when at
    /// least half are given.
    [[nodiscard]] std::string inFillIn(const words::FillIn& fillIn) const {
        std::string whole;
        std::string given;
        std::string boxes;
        for (std::size_t place = 0; place < fillIn.spelling.size(); ++place) {
            const std::string letters = plain(fillIn.spelling[place].face);
            whole += letters;
            given += fillIn.shown[place] ? letters : "";
            boxes += fillIn.shown[place] ? letters : "_";
        }
        const auto fits = [](char box, char letter) { return box == '_' || box == letter; };
        if (2 * std::ranges::count(boxes, '_') <= std::ssize(fillIn.spelling)) {
            for (const std::string& word : words_) {
                if (word.size() == boxes.size() && word != whole && std::ranges::equal(boxes, word, fits)) {
                    return rot13(word);
                }
            }
        }
        return inText(given);
    }

private:
    using Cell = words::WordSearch::Cell;
    static constexpr std::size_t shortest = 3;
    static constexpr std::size_t letterCount = 26;

    static std::size_t startOf(std::string_view letters) {
        return ((letters.at(0) - 'a') * letterCount + (letters.at(1) - 'a')) * letterCount +
               (letters.at(2) - 'a');
    }

    static bool liesOn(Cell cell, const words::WordSearch::Hidden& word) {
        const auto towards = [](int from, int to) { return from + std::clamp(to - from, -1, 1); };
        Cell at = word.first;
        while (at != cell && at != word.last) {
            at = {towards(at.row, word.last.row), towards(at.column, word.last.column)};
        }
        return at == cell;
    }

    [[nodiscard]] std::string inLine(std::string_view line, const std::vector<Cell>& places,
                                     const words::WordSearch& grid) const {
        for (std::size_t first = 0; first + shortest <= line.size(); ++first) {
            for (const std::string& word : byStart_[startOf(line.substr(first))]) {
                const auto holdsIt = [&](const words::WordSearch::Hidden& hidden) {
                    return liesOn(places[first], hidden) && liesOn(places[first + word.size() - 1], hidden);
                };
                if (line.substr(first).starts_with(word) && std::ranges::none_of(grid.words, holdsIt)) {
                    return rot13(word);
                }
            }
        }
        return {};
    }

    std::vector<std::string> words_;
    std::vector<std::vector<std::string>> byStart_{letterCount * letterCount * letterCount};
};

} // namespace guesswork::test
