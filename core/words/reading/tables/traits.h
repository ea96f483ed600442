#pragma once

#include "core/text/scripts.h"
#include "core/words/choices.h"

namespace guesswork::words {

/// What a cell is like. Apart from `holds`, they describe what would be played, without its notes.
struct Traits {
    enum class Kind : std::uint8_t {
        Empty,
        Filler, ///< A bullet, a dash or a line to write on.
        Number,
        Picture,
        Link,
        Code, ///< Such as "A1", "H2O" or "adj.".
        Sound,
        Text,
    };
    /// What follows a comma or semicolon, and may be other cells that were not parted.
    enum class Tail : std::uint8_t { None, Forms, Synonym, Series, Cells };
    enum class Marker : std::uint8_t { None, Bullet, Number };

    Kind kind = Kind::Empty;
    Tail tail = Tail::None;
    Marker marker = Marker::None;
    text::Script script = text::noScript;
    int words = 0;
    bool isPlayable = false;
    bool isSpliced = false; ///< A note stands inside it.
    bool mixesScripts = false;
    bool hasCapital = false;
    bool isAllCapitals = false;
    bool endsSentence = false;
    bool hasHyphen = false;
    bool hasWideGap = false;
    bool hasSign = false;
    bool hasTightSemicolon = false;
    std::uint32_t holds = 0;    ///< A bit for each Separator of which it has a sure sign.
    std::uint8_t languages = 0; ///< A bit for each language whose built-in words have it.
    int series = 0;             ///< How many words it lists.
    bool hasParagraphs = false;
    long long number = 0; ///< With which it starts.
    std::string stem;

    int copies = 1;     ///< How often its column has it.
    long long step = 0; ///< From the number in the row beside it.

    [[nodiscard]] bool isText() const { return kind == Kind::Text; }
    [[nodiscard]] bool isShort() const { return isText() && words <= 2 && isPlayable && !endsSentence; }
    [[nodiscard]] bool holdsSure(Separator separator) const {
        return (holds >> static_cast<unsigned>(separator) & 1U) != 0;
    }
};

/// `isMarked` if most of its column is numbered or has bullets, so that "3 pigs" is numbered too.
Traits traitsOf(std::string_view cell, bool isMarked);

/// The word that a cell holds, with its notes but without its marker.
std::string wordIn(std::string_view cell, bool isMarked);

/// Whether taking out its notes would join pieces that stood apart, as in "look (sth) up".
bool wouldBeSpliced(std::string_view word);

} // namespace guesswork::words
