#pragma once

#include "core/play/board.h"
#include "core/play/hangman_game.h"
#include "core/play/memo_game.h"
#include "core/play/teams.h"

#include <tl/expected.hpp>

#include <functional>

/// All that a window needs to go on where it left off. docs/programming/stored-files.md describes the file.
namespace guesswork::saving {

struct HangmanBoard {
    Table<HangmanState> table;
    bool showsWorking = false;
    hangman::Secret typed = {}; ///< What a setter has entered so far.
};

struct MemoBoard {
    Table<MemoState> table;
    bool showsWorking = false;
    bool confirmRows = false;
    bool warns = false;
};

struct TeamGame {
    Teams teams;
    /// For each board, what the guesses of its present round earned, so that they can be taken back.
    std::array<std::vector<Credit>, allBoards.size()> credits = {};
};

struct SavedGames {
    BoardId inView;
    BoardId memoInView; ///< The board that the Memo tab returns to.
    HangmanBoard hangman;
    MemoBoard colours;
    MemoBoard digits;
    std::optional<TeamGame> teamGame;
};

/// A user's list is too large to write with every move, so the file only names it.
using ListPointer = std::shared_ptr<const words::WordList>;
using NameOfList = std::function<std::string(const ListPointer&)>;
/// Null if the list is missing or damaged.
using ListNamed = std::function<ListPointer(const std::string&)>;

inline constexpr std::size_t mostSaveBytes = std::size_t{4} << 20U;

enum class SaveFault { Damaged, Newer };

std::string toSaveFile(const SavedGames& games, const NameOfList& nameOfList);

/// Plays every move again under the rules, so what it gives is whole and could have come about in play.
tl::expected<SavedGames, SaveFault> readSaveFile(std::string_view bytes, const ListNamed& listNamed);

} // namespace guesswork::saving
