#pragma once

#include "core/hangman/view.h"
#include "core/play/board_id.h"
#include "core/solver/puzzle/puzzles.h"
#include "core/words/word_list.h"

/// What a teacher sets, what a pupil does with it, and how that is marked.
namespace guesswork::homework {

inline constexpr Range itemsRange{1, 50};
inline constexpr int usualItems = 10;
inline constexpr int longestName = 30;  ///< In characters.
inline constexpr int longestTitle = 60; ///< Likewise.
/// Without a limit, any puzzle could be solved by trying every code.
inline constexpr int answersToAPuzzle = 3;
inline constexpr int mostStarts = 255; ///< A receipt counts no further.

struct Words {
    hangman::Rules rules;
    words::ListPointer list; ///< Played in its own order.
};

struct Secrets {
    memo::Rules rules;
    std::vector<memo::Code> secrets;
};

struct Puzzles {
    memo::Rules rules;
    std::vector<solver::Puzzle> puzzles;
};

using Items = std::variant<Words, Secrets, Puzzles>;

/// How the teacher wants words to be shown.
struct Look {
    bool flower = false; ///< In place of the gallows.
    bool lowerCase = false;

    bool operator==(const Look&) const = default;
};

struct Homework {
    std::string title;
    bool allowsHints = true;
    Items items;
    Seed serial = 0; ///< Makes the same items, set again, new homework.
    /// For receipts: a hash of the items, the hints and the serial. It is 0 until its file is read.
    std::uint32_t id = 0;
    /// Once it is read, a `.guesswork` file of this homework alone, so that it can be kept.
    std::shared_ptr<const std::string> file = {};
    Look look = {};

    [[nodiscard]] int size() const;
    [[nodiscard]] bool isOfWords() const { return std::holds_alternative<Words>(items); }
    [[nodiscard]] BoardId board() const;
    /// Unless it is of words.
    [[nodiscard]] const memo::Rules& memoRules() const;
    /// The word, or the code in letters.
    [[nodiscard]] std::string answer(int item) const;
};

/// A pupil's first try at one item, as far as it has come.
struct Try {
    std::u32string letters = {};        ///< For a word.
    std::vector<memo::Code> codes = {}; ///< The guesses at a secret, or the answers to a puzzle.
    bool hinted = false;

    [[nodiscard]] int moves() const { return static_cast<int>(letters.size() + codes.size()); }
    bool operator==(const Try&) const = default;
};

struct Work {
    std::string name;
    std::vector<Try> tries; ///< One for each item.
    /// How often the homework had been started on the pupil's device when they finished, their own start
    /// included. 0 if that is not known.
    int starts = 0;

    bool operator==(const Work&) const = default;
};

/// As a receipt carries it: tidied, and cut to its limit.
std::string pupilName(std::string_view typed);
/// The same for every way of writing a name in capitals and small letters.
std::string nameKey(std::string_view name);

/// Random secrets, none of them twice until all have been used.
Secrets randomSecrets(const memo::Rules& rules, int count, Random& random);

} // namespace guesswork::homework
