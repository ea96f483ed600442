#pragma once

#include "core/hangman/round.h"
#include "core/play/result.h"
#include "core/words/deck.h"
#include "core/words/drill.h"
#include "core/words/word_list.h"

namespace guesswork {

/// A list's word that was on the board when the player went elsewhere.
struct PausedWord {
    std::string word;
    hangman::Rules rules;
    hangman::Moves moves;
    Attempt attempt;
    bool digraphs = true;
};

struct OpenList {
    words::ListId id;
    words::Drill drill;
    std::optional<PausedWord> paused = {};
};

/// The progress in a list that is not in play. It does not need the list, so a launch need not read it.
struct ClosedList {
    words::ListId id;
    words::Bookmark bookmark;
    std::optional<PausedWord> paused = {};
};

/// Where Hangman's words come from: the built-in words, or a user's list. Each list keeps its progress.
struct WordSource {
    static constexpr std::size_t mostClosedLists = 100;

    words::Deck deck;
    std::optional<words::Topic> topic = {};
    std::optional<OpenList> list = {};        ///< Played instead of the deck.
    std::vector<ClosedList> closedLists = {}; ///< The latest first.
    bool easyOnly = false;                    ///< The deck deals easy words, with their pictures showing.

    [[nodiscard]] bool isOpen(const words::ListId& id) const { return list && list->id.isSameList(id); }
    [[nodiscard]] bool hasPlayed(const words::ListId& id) const;

    /// Goes on from the list's bookmark if it has one, even if the list has been edited since.
    void open(const words::OwnList& own, Random& random);
    void closeList();
    /// Closes the list, and deals from the built-in words of `language`.
    void useLanguage(std::string_view language);
};

} // namespace guesswork
