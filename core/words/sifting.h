#pragma once

#include "core/hangman/secret.h"
#include "core/words/raw_list.h"

#include <memory>
#include <stop_token>

namespace guesswork::words {

inline constexpr std::size_t longestClueBytes = 2000;

/// An entry that will not be played, and why.
struct Skipped {
    enum class Reason { BadWord, ClueTooLong, Heading, Unlike, RestOfClue, NoteInside, TruthValue, Unfit };
    int place;
    std::string word; ///< Truncated if very long. An unfit word is only "…", since it may be rude.
    Reason reason;
    hangman::SecretFault fault =
        {}; ///< For BadWord. NotInAlphabet means that the board has no room for its key.
    std::string clue = {};
    std::optional<std::size_t> index = {}; ///< Among the raw list's entries. An unfit word has none.
    std::uint16_t image = 0;
};

struct Sifted {
    std::shared_ptr<const WordList> list;
    std::vector<Skipped> skipped;
    PlaceUnit placeUnit = PlaceUnit::Line;
    Layout layout = {};
    Omissions omissions = {};
};

/// Separates playable entries from the rest, keeping order and case, and moves notes to the clues. The result
/// is partial if cancelled.
Sifted sift(RawList raw, std::string_view language, const std::stop_token& stop = {});

/// Why an entry is unplayable whatever the list's keys, or nullopt if it may be playable.
std::optional<Skipped> whySkipped(const Entry& entry, std::string_view language);

/// `chosen` if it is not empty, else the language that the file names or that its script suggests, else
/// `usual`.
std::string languageFor(const RawList& raw, std::string_view chosen, std::string_view usual);

} // namespace guesswork::words
