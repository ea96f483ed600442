#pragma once

#include "core/memo/view.h"
#include "core/proof/notes.h"

#include <string>
#include <string_view>
#include <variant>

/// The tiny questions that lead a child to each chapter's idea, and to each new rule.
namespace guesswork::proof::opening {

struct Peg {
    memo::Symbol symbol;
};
struct Place {
    int place;
};
struct Number {
    int number;
};
/// What can be clicked: one of those, a heap of marks, or yes or no.
using Reply = std::variant<Peg, Place, Number, memo::Marks, bool>;

struct Choice {
    Reply reply;
    bool isRight = false;
    std::string_view why = {}; ///< The key of the sentence for this wrong answer, if it has its own.
};

/// A peg of a row or, without a place, the row's marks.
struct Spot {
    int row;
    std::optional<int> place = {};
};

struct Board {
    memo::Rules rules;
    std::vector<memo::Row> rows;
    std::optional<memo::Code> top = {}; ///< Stands above the rows. Without it, the secret is hidden.
    bool isTrial = false;               ///< `top` is only a try at the secret.
};

/// How much of the first row's marks a question shows before it is answered.
enum class MarksShown {
    All,
    None,      ///< They are what it asks for.
    OnThePegs, ///< They then slide into a heap.
    Earned,    ///< Those before the peg that it asks for, whose own mark follows.
    WorkedOut, ///< All, and those that the trial would give too.
};

struct Question {
    std::string_view key; ///< Of its sentences. The part before the full stop names the idea.
    Board board;
    std::vector<Choice> choices;
    std::optional<Fact> about = {}; ///< A choice fills in its symbol or its place, or says whether it is so.
    std::vector<Fact> known = {};
    std::vector<Fact> supposed = {};
    std::vector<Fact> learnt = {};   ///< Written with the right answer, besides its own claim.
    std::vector<Spot> points = {};   ///< What the question speaks of.
    std::vector<Spot> evidence = {}; ///< What settles it.
    MarksShown marks = MarksShown::All;
    bool joinsRows = false; ///< Lines join the pegs that two rows share.

    /// What a choice says of the secret, if the question is about that.
    [[nodiscard]] std::optional<Fact> claimOf(int choice) const;
    [[nodiscard]] int rightChoice() const;
};

/// Those for each rule that is new in that puzzle of the course, and then those for its chapter if it is the
/// first. Most puzzles have none.
std::vector<Question> questionsBefore(int puzzle);

/// What the guide says: a statement and a question, praise, or why an answer is wrong. Each holds pegs, as
/// the sentences of wording.h do.
struct Speech {
    std::string idea;
    std::string text;
    std::string question;
};

/// From resources/openings/LANGUAGE.json. A language without that file gets English.
Speech speechFor(const Question& question, std::optional<int> picked, std::string_view language);

} // namespace guesswork::proof::opening
