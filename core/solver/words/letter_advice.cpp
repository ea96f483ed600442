#include "core/solver/words/letter_advice.h"

#include "core/solver/words/letter_search.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace guesswork::solver {
namespace {

/// A visible letter, or one of the two values below. The ends of a word count as punctuation.
using Neighbour = int;
constexpr Neighbour hiddenTile = -1;
constexpr Neighbour anything = -2;

using Context = std::pair<Neighbour, Neighbour>; ///< Left and right.
using Weights = std::vector<double>;             ///< Indexed by letter.

/// More words than this make the statistics slower, and no better.
constexpr int sampleSize = 20'000;
/// Smoothing: the estimate from the wider context weighs as much as this many observations.
constexpr double trustInWiderContext = 4;

Context contextAt(const std::vector<Neighbour>& tiles, std::size_t place) {
    return {place > 0 ? tiles[place - 1] : Lexicon::punctuation,
            place + 1 < tiles.size() ? tiles[place + 1] : Lexicon::punctuation};
}

std::array<Context, 4> withWiderContexts(const Context& context) {
    return {{context, {context.first, anything}, {anything, context.second}, {anything, anything}}};
}

std::vector<Context> gapsIn(const Lexicon& lexicon, const hangman::View& view) {
    std::vector<Neighbour> tiles;
    for (const hangman::Tile& tile : view.tiles) {
        using enum hangman::Tile::State;
        const bool shown = tile.state == Found || tile.state == Given;
        tiles.push_back(shown ? lexicon.letterShown(tile).value_or(Lexicon::punctuation) : hiddenTile);
    }
    std::vector<Context> gaps;
    for (std::size_t place = 0; place < tiles.size(); ++place) {
        if (tiles[place] == hiddenTile) {
            gaps.push_back(contextAt(tiles, place));
        }
    }
    return gaps;
}

/// Masks each word as if the same letters had been played, and counts the letters on its hidden tiles.
void countSightings(const Lexicon& lexicon, const std::vector<bool>& played,
                    std::map<Context, Weights>& sightings) {
    std::vector<Neighbour> tiles;
    for (int entry = 0; entry < lexicon.size(); entry += lexicon.size() / sampleSize + 1) {
        const auto word = lexicon.word(entry);
        tiles.clear();
        for (const Lexicon::Face face : word) {
            tiles.push_back(played[lexicon.letterOf(face)] ? lexicon.letterOf(face) : hiddenTile);
        }
        for (std::size_t place = 0; place < word.size(); ++place) {
            if (tiles[place] != hiddenTile) {
                continue;
            }
            for (const Context& context : withWiderContexts(contextAt(tiles, place))) {
                if (const auto wanted = sightings.find(context); wanted != sightings.end()) {
                    ++wanted->second[lexicon.letterOf(word[place])];
                }
            }
        }
    }
}

/// The probability of each letter, smoothed towards `wider` where there are few observations.
Weights chancesFrom(Weights sightings, const Weights& wider) {
    const double total = std::accumulate(sightings.begin(), sightings.end(), trustInWiderContext);
    std::ranges::transform(sightings, wider, sightings.begin(), [&](double seen, double expected) {
        return (seen + trustInWiderContext * expected) / total;
    });
    return sightings;
}

/// Fallback for a word that is not in the lexicon: the unplayed letter most likely to be on a hidden tile,
/// judging by what lies between the same neighbours in known words. Returns nullopt if all are played.
std::optional<Lexicon::Letter> likeliestByNeighbours(const Lexicon& lexicon, const hangman::View& view,
                                                     const std::vector<bool>& played) {
    const std::vector<Context> gaps = gapsIn(lexicon, view);
    std::map<Context, Weights> sightings;
    for (const Context& gap : gaps) {
        for (const Context& context : withWiderContexts(gap)) {
            sightings.try_emplace(context, played.size());
        }
    }
    countSightings(lexicon, played, sightings);

    const Weights even(played.size(), 1.0 / lexicon.letterCount());
    Weights chanceOfMiss(played.size(), 1.0);
    for (const Context& gap : gaps) {
        const auto [both, left, right, neither] = withWiderContexts(gap);
        const Weights anywhere = chancesFrom(sightings[neither], even);
        Weights beside = chancesFrom(sightings[left], anywhere);
        std::ranges::transform(beside, chancesFrom(sightings[right], anywhere), beside.begin(),
                               [](double one, double other) { return (one + other) / 2; });
        std::ranges::transform(chanceOfMiss, chancesFrom(sightings[both], beside), chanceOfMiss.begin(),
                               [](double miss, double here) { return miss * (1 - here); });
    }

    std::optional<Lexicon::Letter> likeliest;
    for (int letter = 0; letter < lexicon.letterCount(); ++letter) {
        if (!played[letter] && (!likeliest || chanceOfMiss[letter] < chanceOfMiss[*likeliest])) {
            likeliest = static_cast<Lexicon::Letter>(letter);
        }
    }
    return likeliest;
}

/// For a phrase that the lexicon lacks: the letter that is likeliest to be in one of its words, each of which
/// is looked up alone.
std::optional<Lexicon::Letter> likeliestInWords(const Lexicon& lexicon, const hangman::View& view) {
    Weights chanceOfMiss(lexicon.letterCount(), 1.0);
    hangman::View word = view;
    for (auto start = view.tiles.begin(); start != view.tiles.end();) {
        const auto end = std::find_if(start, view.tiles.end(), [](const hangman::Tile& tile) {
            return tile.state == hangman::Tile::State::Given;
        });
        word.tiles.assign(start, end);
        start = end == view.tiles.end() ? end : end + 1;
        const Shortlist shortlist = shortlistFor(lexicon, word);
        const std::vector<int> holders = countHolders(lexicon, shortlist);
        for (std::size_t letter = 0; letter < holders.size(); ++letter) {
            chanceOfMiss[letter] *=
                1 - holders[letter] / (static_cast<double>(shortlist.entries.size()) + 0.5);
        }
    }
    const auto likeliest = std::ranges::min_element(chanceOfMiss);
    return *likeliest < 1 ? std::optional(static_cast<Lexicon::Letter>(likeliest - chanceOfMiss.begin()))
                          : std::nullopt;
}

/// Each unplayed letter is as likely to be picked as it is common.
std::optional<Lexicon::Letter> anyCommonLetter(const Lexicon& lexicon, const std::vector<bool>& played,
                                               Random random) {
    std::vector<int> counts(played.size(), 1);
    for (int entry = 0; entry < lexicon.size(); entry += lexicon.size() / sampleSize + 1) {
        for (const Lexicon::Face face : lexicon.word(entry)) {
            ++counts[lexicon.letterOf(face)];
        }
    }
    for (std::size_t letter = 0; letter < counts.size(); ++letter) {
        counts[letter] = played[letter] ? 0 : counts[letter];
    }
    return std::ranges::max(counts) == 0
               ? std::nullopt
               : std::optional(static_cast<Lexicon::Letter>(random.weighted({counts.begin(), counts.end()})));
}

std::optional<LetterAdvice> adviceFor(std::optional<Lexicon::Letter> letter, const Lexicon& lexicon,
                                      const Shortlist& shortlist) {
    if (!letter) {
        return std::nullopt;
    }
    return LetterAdvice{lexicon.keys()[*letter], static_cast<int>(shortlist.entries.size()),
                        countHolders(lexicon, shortlist)[*letter]};
}

} // namespace

std::optional<LetterAdvice> adviseLetter(const Lexicon& lexicon, const hangman::View& view,
                                         const std::stop_token& stop) {
    const Shortlist shortlist = shortlistFor(lexicon, view);
    auto letter = searchLetter(lexicon, shortlist, view.missesLeft(), stop);
    letter = letter ? letter : likeliestInWords(lexicon, view);
    letter = letter ? letter : likeliestByNeighbours(lexicon, view, shortlist.played);
    return adviceFor(letter, lexicon, shortlist);
}

std::optional<LetterAdvice> casualLetter(const Lexicon& lexicon, const hangman::View& view,
                                         const Opponent& opponent) {
    const Shortlist shortlist = shortlistFor(lexicon, view);
    const Random random(opponent.seed + view.hits.size() + view.misses.size());
    return adviceFor(opponent.strength == Strength::Easy
                         ? anyCommonLetter(lexicon, shortlist.played, random)
                         : likeliestByNeighbours(lexicon, view, shortlist.played),
                     lexicon, shortlist);
}

} // namespace guesswork::solver
