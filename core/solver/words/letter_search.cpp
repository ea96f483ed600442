#include "core/solver/words/letter_search.h"

#include "core/solver/words/answer_table.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

namespace guesswork::solver {
namespace {

// A step examines one word. Much higher limits win only a few more of a dictionary's words.
constexpr std::int64_t stepsPerWord = 5'000;
constexpr std::int64_t mostSteps = 3'000'000;
constexpr int stepsPerPosition = 16;
constexpr int mostEffort = 1 << 20;

constexpr int columns = AnswerTable::columns;

using Words = std::span<const int>; ///< Row indices into the answer table.

/// The letters that tell some words apart, commonest first.
struct Choices {
    struct Choice {
        int missing; ///< How many of the words lack the letter.
        int column;

        auto operator<=>(const Choice&) const = default;
    };
    std::array<Choice, columns> ranked;
    int count = 0;
};

/// Iterative search for the play that loses the fewest words. With an effort of 1 it always plays the
/// commonest letter. The second commonest gets half the effort, the third a third, and a letter whose share
/// is below 1 is skipped. The effort doubles until the steps run out or no word is lost.
class Search {
public:
    Search(const AnswerTable& table, std::stop_token stop)
        : table_(table), stop_(std::move(stop)),
          stepsLeft_(std::min<std::int64_t>(mostSteps, stepsPerWord * std::ssize(table.words))),
          known_(std::bit_ceil(static_cast<std::size_t>(stepsLeft_ / 64 + 1))) {}

    int bestColumn(int missesLeft) {
        std::vector<int> words(table_.words.size());
        std::iota(words.begin(), words.end(), 0);
        const Choices choices = choicesFor(words, columns);
        int best = 0;
        int fewest = static_cast<int>(words.size());
        for (int effort = 1; effort <= mostEffort && fewest > 0 && !isSpent(); effort *= 2) {
            // The best so far goes first, so that another must beat it at the same effort.
            const int leader = best;
            fewest = std::min(fewest, lostAfter(leader, words, missesLeft, effort, fewest));
            for (int rank = 0; rank < std::min(choices.count, 2 * effort) && fewest > 0; ++rank) {
                const int column = choices.ranked[rank].column;
                if (column == leader) {
                    continue;
                }
                const int lost = lostAfter(column, words, missesLeft, effort, fewest);
                if (lost < fewest) {
                    fewest = lost;
                    best = column;
                }
            }
        }
        return best;
    }

private:
    /// A transposition table entry: different orders of letters can lead to the same position.
    struct Known {
        std::uint64_t position = 0;
        int lost = 0;  ///< Upper bound: some way of playing loses no more than this.
        int floor = 0; ///< A search with `effort` found no way to lose fewer than this.
        int effort = 0;
    };

    [[nodiscard]] bool isSpent() const { return stepsLeft_ <= 0 || stop_.stop_requested(); }

    /// The fewest words lost if that is below `limit`; otherwise any number >= `limit`.
    int fewestLost(Words words, int missesLeft, int effort, int limit) {
        const int count = static_cast<int>(words.size());
        if (isSpent()) {
            return count;
        }
        stepsLeft_ -= count + stepsPerPosition;
        std::uint64_t position = missesLeft;
        for (const int word : words) {
            position += scrambled(word);
        }
        Known& slot = known_[position & (known_.size() - 1)];
        const Known before = slot.position == position ? slot : Known{position, count};
        if (before.lost == 0 || (before.effort >= effort && before.floor >= std::min(limit, before.lost))) {
            return before.lost;
        }

        const Choices choices = choicesFor(words, effort);
        int fewest = choices.count == 0 ? 0 : before.lost;
        for (int rank = 0; rank < choices.count && fewest > 0; ++rank) {
            const auto [missing, column] = choices.ranked[rank];
            const int toBeat = std::min(fewest, limit);
            if (missesLeft == 1 && missing >= toBeat) {
                break;
            }
            const int lost = lostAfter(column, words, missesLeft, effort / (rank + 1), toBeat);
            fewest = lost < toBeat ? lost : fewest;
            // A letter that cannot miss gives information for free, so no other is better.
            if (missing == 0) {
                break;
            }
        }
        slot = {position, fewest, std::min(fewest, limit), effort};
        return fewest;
    }

    /// Like fewestLost(), but playing the letter in `column` first.
    int lostAfter(int column, Words words, int missesLeft, int effort, int limit) {
        stepsLeft_ -= std::ssize(words) + stepsPerPosition;
        if (depth_ == sorted_.size()) {
            sorted_.emplace_back();
        }
        const Words sorted = sortByAnswer(words, column, sorted_[depth_++]);
        int lost = 0;
        // The misses come first, and most losses are among them.
        for (auto first = sorted.begin(); first != sorted.end() && lost < limit;) {
            const int answer = table_.words[*first][column];
            const auto last = std::find_if(first, sorted.end(),
                                           [&](int word) { return table_.words[word][column] != answer; });
            const int count = static_cast<int>(last - first);
            const int left = missesLeft - (answer == AnswerTable::miss ? 1 : 0);
            if (left == 0) {
                lost += count;
            } else if (count > left) { // Otherwise each miss rules out a word, and the last one is safe.
                lost += fewestLost({first, last}, left, effort, limit - lost);
            }
            first = last;
        }
        --depth_;
        return lost;
    }

    Words sortByAnswer(Words words, int column, std::vector<int>& sorted) {
        int highest = 0;
        for (const int word : words) {
            const int answer = table_.words[word][column];
            ++starts_[answer];
            highest = std::max(highest, answer);
        }
        std::exclusive_scan(starts_.begin(), starts_.begin() + highest + 1, starts_.begin(), 0);
        sorted.resize(std::max(sorted.size(), words.size()));
        for (const int word : words) {
            sorted[starts_[table_.words[word][column]]++] = word;
        }
        std::fill_n(starts_.begin(), highest + 1, 0);
        return Words(sorted).first(words.size());
    }

    [[nodiscard]] Choices choicesFor(Words words, int most) const {
        const AnswerTable::Answers first = table_.words[words.front()];
        AnswerTable::Answers differing{};
        std::array<int, columns> missing{};
        // Counting in bytes, 255 words at a time, lets the compiler vectorise the loop.
        for (std::size_t done = 0; done < words.size(); done += UINT8_MAX) {
            AnswerTable::Answers misses{};
            for (const int word :
                 words.subspan(done, std::min<std::size_t>(UINT8_MAX, words.size() - done))) {
                const AnswerTable::Answers& answers = table_.words[word];
                for (int column = 0; column < columns; ++column) {
                    misses[column] += static_cast<std::uint8_t>(answers[column] == AnswerTable::miss);
                    differing[column] |= static_cast<std::uint8_t>(answers[column] ^ first[column]);
                }
            }
            std::ranges::transform(missing, misses, missing.begin(), std::plus());
        }
        Choices choices;
        for (int column = 0; column < columns; ++column) {
            choices.ranked[choices.count] = {missing[column], column};
            choices.count += differing[column] != 0 ? 1 : 0;
        }
        const auto all = std::span(choices.ranked).first(choices.count);
        choices.count = std::min(choices.count, most);
        std::ranges::partial_sort(all, all.begin() + choices.count);
        return choices;
    }

    const AnswerTable& table_;
    std::stop_token stop_;
    std::int64_t stepsLeft_;
    std::vector<Known> known_;
    std::vector<std::vector<int>> sorted_; ///< A scratch buffer for each recursion depth.
    std::size_t depth_ = 0;
    std::array<int, UINT8_MAX + 1> starts_{}; ///< By answer; all zero between sorts.
};

std::optional<Lexicon::Letter> mostHeld(const std::vector<int>& holders) {
    const auto most = std::ranges::max_element(holders);
    return *most == 0 ? std::nullopt : std::optional(static_cast<Lexicon::Letter>(most - holders.begin()));
}

} // namespace

std::optional<Lexicon::Letter> commonestLetter(const Lexicon& lexicon, const Shortlist& shortlist) {
    return mostHeld(countHolders(lexicon, shortlist));
}

std::optional<Lexicon::Letter> searchLetter(const Lexicon& lexicon, const Shortlist& shortlist,
                                            int missesLeft, const std::stop_token& stop) {
    const std::vector<int> holders = countHolders(lexicon, shortlist);
    const auto commonest = mostHeld(holders);
    const auto words = std::ssize(shortlist.entries);
    // No search is needed if the game is over, cannot be lost, or has a certain hit.
    if (!commonest || missesLeft <= 0 || words <= missesLeft || holders[*commonest] == words) {
        return commonest;
    }
    const AnswerTable table(lexicon, shortlist);
    return table.letters[Search(table, stop).bestColumn(missesLeft)];
}

} // namespace guesswork::solver
