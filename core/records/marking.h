#pragma once

#include "core/play/homework.h"

namespace guesswork::homework {

/// How an item stands. A puzzle's view has the given rows, and then the answers.
struct Position {
    Outcome outcome = Outcome::Playing;
    hangman::View word = {};
    memo::View codes = {}; ///< Instead.
};

/// Plays the first `moves` of a try under the rules. None if they refuse one.
std::optional<Position> replay(const Homework& homework, int item, const Try& tried, int moves);

struct ItemMark {
    Outcome outcome = Outcome::Playing;
    int cost = 0; ///< The misses of a word, or else the guesses.
};

struct Pupil {
    Work work;
    std::vector<ItemMark> marks;

    [[nodiscard]] int solved() const;
    [[nodiscard]] int hinted() const;
};

struct FoundReceipt {
    enum class Fault { Damaged, Newer, OtherHomework };

    int line = 0; ///< Where it starts in the text, from 1.
    std::optional<Fault> fault = {};
    Work work = {}; ///< After a fault it has at most a name. Nobody has checked its moves against the rules.
};

/// A receipt that is not marked, or a text without any.
struct Problem {
    enum class Kind { Damaged, Newer, OtherHomework, SecondOfName, Copy, NoReceipt };
    Kind kind;
    std::string source;
    int line = 0;
    std::string name = {}; ///< Of the pupil, if it can be read.
};

/// How one item went for the pupils who finished it.
struct ItemSummary {
    int item = 0;
    int finished = 0;
    int solved = 0;
    int cost = 0;

    /// Less for an item that was solved less often or, as often, cost more.
    [[nodiscard]] std::pair<double, double> ease() const {
        return {1.0 * solved / finished, -1.0 * cost / finished};
    }
};

/// Only the items that someone has finished.
std::vector<ItemSummary> hardestFirst(const Homework& homework, const std::vector<Pupil>& pupils);

/// The marks of a class, from receipts that may arrive bit by bit.
class Marking {
public:
    explicit Marking(Homework homework, std::vector<Pupil> marked = {})
        : homework_(std::move(homework)), pupils_(std::move(marked)) {}

    /// Replays the receipts of one text. `source` names the text in the problems.
    void add(const std::vector<FoundReceipt>& found, const std::string& source);

    [[nodiscard]] const Homework& homework() const { return homework_; }
    /// In alphabetical order.
    [[nodiscard]] const std::vector<Pupil>& pupils() const { return pupils_; }
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    /// The items that somebody has finished: the least often solved first, and of those the most costly.
    [[nodiscard]] std::vector<ItemSummary> hardestFirst() const {
        return homework::hardestFirst(homework_, pupils_);
    }
    /// Empty until somebody has finished the item, since pupils have the homework's file too.
    [[nodiscard]] std::string answer(int item) const;

    /// A header, and a row for each pupil. docs/guide/homework.md names the columns.
    [[nodiscard]] std::string toCsv(std::string_view lineEnd) const;

private:
    Homework homework_;
    std::vector<Pupil> pupils_;
    std::vector<Problem> problems_;
};

/// None unless the rules allow all of its moves.
std::optional<Pupil> mark(const Homework& homework, Work work);

} // namespace guesswork::homework
