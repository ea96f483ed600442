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

    bool operator==(const PausedWord&) const = default;
};

struct OpenList {
    words::ListId id;
    words::Drill drill;
    std::optional<PausedWord> paused = {};
};

/// How far a list has been played. It does not need the list, so a launch need not read it.
struct ListPlace {
    words::ListId id;
    words::Bookmark bookmark;
    std::optional<PausedWord> paused = {};

    bool operator==(const ListPlace&) const = default;
};

std::optional<ListPlace> placeIn(const std::vector<ListPlace>& places, const words::ListId& id);

/// Where Hangman's words come from: the built-in words, or a user's list. Each list keeps its progress.
struct WordSource {
    static constexpr std::size_t mostClosedLists = 100;

    words::Deck deck;
    std::optional<words::Topic> topic = {};
    std::optional<OpenList> list = {};       ///< Played instead of the deck.
    std::vector<ListPlace> closedLists = {}; ///< The latest first.
    bool easyOnly = false;                   ///< The deck deals easy words, with their pictures showing.
    std::optional<int> firstWins = {}; ///< Of a new player, whose words get harder with each few of them.

    [[nodiscard]] bool isOpen(const words::ListId& id) const { return list && list->id.isSameList(id); }
    [[nodiscard]] bool hasPlayed(const words::ListId& id) const;

    /// Goes on from the list's bookmark if it has one, even if the list has been edited since.
    void open(const words::OwnList& own, Random& random);
    void closeList();
    /// To all of `places` but that of the open list.
    void setClosedLists(std::vector<ListPlace> places);
    /// Closes the list, and deals from the built-in words of `language`.
    void useLanguage(std::string_view language);
};

} // namespace guesswork
