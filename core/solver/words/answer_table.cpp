#include "core/solver/words/answer_table.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <unordered_map>

namespace guesswork::solver {
namespace {

std::vector<Lexicon::Letter> commonestLetters(const Lexicon& lexicon, const Shortlist& shortlist) {
    const std::vector<int> holders = countHolders(lexicon, shortlist);
    std::vector<Lexicon::Letter> letters;
    for (int letter = 0; letter < lexicon.letterCount(); ++letter) {
        if (holders[letter] > 0) {
            letters.push_back(static_cast<Lexicon::Letter>(letter));
        }
    }
    std::ranges::stable_sort(letters, std::greater(), [&](auto letter) { return holders[letter]; });
    letters.resize(std::min<std::size_t>(letters.size(), AnswerTable::columns));
    return letters;
}

} // namespace

AnswerTable::AnswerTable(const Lexicon& lexicon, const Shortlist& shortlist)
    : letters(commonestLetters(lexicon, shortlist)) {
    // Letters without a column go to an extra, ignored one.
    std::vector<int> columnOf(lexicon.letterCount(), columns);
    for (int column = 0; column < std::ssize(letters); ++column) {
        columnOf[letters[column]] = column;
    }

    std::array<std::unordered_map<std::uint64_t, std::uint8_t>, columns> numbers;
    words.reserve(shortlist.entries.size());
    for (const int entry : shortlist.entries) {
        const auto word = lexicon.word(entry);
        std::array<std::uint64_t, columns + 1> uncovered{};
        for (std::size_t place = 0; place < word.size(); ++place) {
            uncovered[columnOf[lexicon.letterOf(word[place])]] += scrambled(place << 16 | word[place]);
        }
        Answers& answers = words.emplace_back();
        for (const Lexicon::Face face : word) {
            if (const int column = columnOf[lexicon.letterOf(face)]; column < columns) {
                const auto next = static_cast<std::uint8_t>(std::min<std::size_t>(
                    numbers[column].size() + 1, std::numeric_limits<std::uint8_t>::max()));
                answers[column] = numbers[column].try_emplace(uncovered[column], next).first->second;
            }
        }
    }
}

} // namespace guesswork::solver
