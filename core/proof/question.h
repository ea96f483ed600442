#pragma once

#include "core/proof/step.h"

#include <optional>
#include <span>

/// The question that a hint asks about its step, and what it replies to an answer.
namespace guesswork::proof {

/// The fact of the step that its question is about. Others of the same kind are right answers too.
const Fact& askedFact(const Step& step);
/// Whether the question names the symbol, and asks for a place. Otherwise it asks for a symbol.
bool asksForPlace(const Step& step);

/// What a player has clicked: a peg of a row has all three, a box of the notes has no row, a key of the tray
/// has only its symbol, and an empty hole only its place.
struct Pointing {
    std::optional<memo::Symbol> symbol = {};
    std::optional<int> place = {};
    std::optional<int> row = {};

    bool operator==(const Pointing&) const = default;
};

struct Reply {
    enum class Kind {
        Right,
        Known,       ///< The notes already say so.
        Denied,      ///< The notes say the opposite.
        Misread,     ///< The marks of a row say the opposite, as `step` shows.
        Unproved,    ///< The rows of the step would also fit `example`, of which it is untrue.
        NotSupposed, ///< Something else was supposed.
        Beside,      ///< It is no answer to this kind of question.
    };

    Kind kind = Kind::Beside;
    Pointing pointing = {};
    Fact claim = {}; ///< What the answer says.
    Step step = {};  ///< If the answer is right, its facts go into the notes.
    std::optional<memo::Code> example = {};

    [[nodiscard]] bool isRight() const { return kind == Kind::Right; }
    bool operator==(const Reply&) const = default;
};

/// `notes` are those that the step was found from. An answer that the hint did not have in mind is right too,
/// if it follows as simply.
Reply replyTo(const Pointing& pointing, const Step& step, const memo::Rules& rules,
              std::span<const memo::Row> rows, const Notes& notes);

} // namespace guesswork::proof
