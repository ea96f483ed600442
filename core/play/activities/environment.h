#pragma once

#include "core/play/board/board.h"
#include "core/text/language.h"

namespace guesswork {

/// What play needs from outside its own value: chance, the date, and the indexes of word lists. None of it is
/// saved.
class Environment {
public:
    explicit Environment(std::optional<Seed> seed, solver::DictionaryFinder findDictionary = {})
        : pools(std::move(findDictionary)), seed_(seed) {}

    /// Each board has its own generator, so that a seed gives it the same secrets whatever the others do.
    Random& randomFor(Screen activity, BoardId board) {
        return random_.try_emplace({activity, board}, seed_).first->second;
    }

    Random ids{std::nullopt}; ///< Not seeded, because a repeated game is a new game in the statistics.
    solver::WordPools pools;
    std::function<Day()> today = [] { return Day(); };
    SpellCheck isSpeltRightly;
    std::string language{
        text::defaultLanguage}; ///< Of the built-in words, for a board that has not chosen any.

private:
    std::optional<Seed> seed_;
    std::map<std::pair<Screen, BoardId>, Random> random_;
};

/// All that an activity can reach while it carries out a command. No other activity is among it.
struct Context {
    Environment& environment;
    Progress& progress;
    Day today;
    Effects effects = {};
    std::optional<Screen> nextScreen =
        {}; ///< Where the activity leads on to, such as the overview at its end.

    void achieve(const Achievement& achievement) {
        if (progress.add(achievement)) {
            effects.achievements.push_back(achievement);
        }
    }
};

} // namespace guesswork
