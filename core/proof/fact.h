#pragma once

#include "core/memo/code.h"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace guesswork::proof {

/// A statement about the secret: that a symbol is in a place, or that it occurs at least so many times.
struct Fact {
    memo::Symbol symbol = 0;
    std::optional<int> place = {};
    int copies = 1;    ///< Only without a place.
    bool holds = true; ///< If false, the fact is that the statement is untrue.

    static Fact at(int symbol, int place) { return {static_cast<memo::Symbol>(symbol), place}; }
    static Fact in(int symbol, int copies = 1) { return {static_cast<memo::Symbol>(symbol), {}, copies}; }

    [[nodiscard]] Fact denied() const { return {symbol, place, copies, !holds}; }
    [[nodiscard]] bool isTrueOf(const memo::Code& code) const {
        return (place ? code[*place] == symbol : code.count(symbol) >= copies) == holds;
    }
    bool operator==(const Fact&) const = default;
};

/// The ways to put a fact into words. Facts of one kind can share a sentence.
enum class FactKind { Out, In, At, NotAt, AtLeast, AtMost };
FactKind kindOf(const Fact& fact);

/// Every statement that can be made under `rules`, each as a fact that holds.
std::vector<Fact> allStatements(const memo::Rules& rules);

/// A bit for each fact, because the search for a short proof goes through many thousands of notes.
class FactSet {
public:
    FactSet() = default;
    explicit FactSet(std::span<const Fact> facts);
    /// All that is true of `code`.
    static FactSet about(const memo::Code& code, const memo::Rules& rules);

    void insert(const Fact& fact) { words_[wordOf(fact)] |= bitOf(fact); }
    [[nodiscard]] bool has(const Fact& fact) const { return (words_[wordOf(fact)] & bitOf(fact)) != 0; }
    [[nodiscard]] bool isEmpty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
    [[nodiscard]] int size() const {
        return bitsIn(words_[0]) + bitsIn(words_[1]) + bitsIn(words_[2]) + bitsIn(words_[3]);
    }
    /// Facts without a place come first, and those that hold before those that do not.
    [[nodiscard]] std::vector<Fact> list() const;
    /// Takes the first of list() out. There must be one.
    Fact takeFirst();

    [[nodiscard]] FactSet denied() const { return {words_[1], words_[0], words_[3], words_[2]}; }
    [[nodiscard]] FactSet operator&(const FactSet& other) const {
        return {words_[0] & other.words_[0], words_[1] & other.words_[1], words_[2] & other.words_[2],
                words_[3] & other.words_[3]};
    }
    [[nodiscard]] FactSet without(const FactSet& other) const {
        return {words_[0] & ~other.words_[0], words_[1] & ~other.words_[1], words_[2] & ~other.words_[2],
                words_[3] & ~other.words_[3]};
    }
    auto operator<=>(const FactSet&) const = default;

private:
    friend class Notes;
    using Word = std::uint64_t;
    enum Part { Has, Lacks, Ticks, Crosses };
    static constexpr int bitsPerSymbol = memo::pegsRange.most;

    FactSet(Word has, Word lacks, Word ticks, Word crosses) : words_{has, lacks, ticks, crosses} {}
    static int wordOf(const Fact& fact) { return (fact.place ? Ticks : Has) + (fact.holds ? 0 : 1); }
    static Word bitOf(const Fact& fact) {
        return Word{1} << (fact.symbol * bitsPerSymbol + fact.place.value_or(fact.copies - 1));
    }
    /// Most words are empty, and not every processor counts bits in one instruction.
    static int bitsIn(Word word) { return word == 0 ? 0 : std::popcount(word); }

    std::array<Word, 4> words_{};
};

} // namespace guesswork::proof
