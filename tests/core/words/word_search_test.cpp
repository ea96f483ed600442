#include "core/words/built_in.h"
#include "core/words/tasks/word_search.h"
#include "tests/support/play.h"

#include <set>

namespace guesswork::test {
namespace {

using solver::Difficulty;
using words::WordSearch;

/// The pairs of cells between which `keys` can be read.
std::set<std::pair<int, int>> placesOf(const std::u32string& keys, const WordSearch& grid) {
    const int side = static_cast<int>(grid.rows.size());
    std::set<std::pair<int, int>> places;
    for (int start = 0; start < side * side; ++start) {
        for (const int way : {0, 1, 2, 3, 5, 6, 7, 8}) {
            std::u32string read;
            for (int row = start / side, column = start % side;
                 std::min(row, column) >= 0 && std::max(row, column) < side;
                 row += way / 3 - 1, column += way % 3 - 1) {
                if (read += grid.rows[row][column]; read == keys) {
                    places.insert(std::minmax(start, row * side + column));
                }
            }
        }
    }
    return places;
}

/// Returns the words that were left out.
std::vector<std::string> expectEachWordOnce(const words::WordList& list, int count, Difficulty level,
                                            Seed seed) {
    Random random(seed);
    const auto chosen = words::makeFillIns(list, {}, level, count, random);
    const auto [grids, leftOut] =
        words::makeWordSearches(chosen, list.alphabet, list.language, level, random);
    std::size_t hidden = 0;
    for (const WordSearch& grid : grids) {
        const int side = static_cast<int>(grid.rows.size());
        for (const auto& [word, first, last] : grid.words) {
            std::u32string keys;
            for (const text::Glyph& glyph : std::ranges::find(chosen, word, &words::FillIn::word)->spelling) {
                if (glyph.key) {
                    keys += text::isDigraph(*glyph.key) ? text::keyOf(glyph.face) : *glyph.key;
                }
            }
            const std::pair<int, int> place =
                std::minmax(first.row * side + first.column, last.row * side + last.column);
            EXPECT_THAT(placesOf(keys, grid), testing::ElementsAre(place)) << word << ", seed " << seed;
            ++hidden;
        }
    }
    EXPECT_EQ(hidden + leftOut.size(), chosen.size());
    return leftOut;
}

TEST(WordSearch, EachWordStandsExactlyOnce) {
    const auto tricky =
        listOf("", {"cat", "caterpillar", "concatenate", "at", "was", "saw", "level", "banana", "ana",
                    "ice cream", "no", "on", "a phrase that no grid is wide enough for"});
    for (Seed seed = 0; seed < 6; ++seed) {
        const auto level = static_cast<Difficulty>(seed % 3);
        EXPECT_THAT(expectEachWordOnce(*tricky.words, 20, level, seed),
                    testing::ElementsAre(testing::StartsWith("a phrase")));
        EXPECT_THAT(expectEachWordOnce(*words::builtInWords(seed < 3 ? "hu" : "ca"), 20, level, seed),
                    testing::IsEmpty());
    }
}

} // namespace
} // namespace guesswork::test
