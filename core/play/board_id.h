#pragma once

#include "core/hangman/rules.h"
#include "core/memo/rules.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <variant>

namespace guesswork {

using AnyRules = std::variant<hangman::Rules, memo::Rules>;

enum class BoardId { Hangman, Colours, Digits, Puzzles };
enum class Tab { Hangman, Memo, Puzzles };

struct BoardInfo {
    BoardId id;
    std::string_view name; ///< On the command line and in saved games, so it must never change.
    Tab tab;
    AnyRules firstRules; ///< What a first start plays.
};

/// Every board, in the order of BoardId. Other code loops over this instead of naming the boards.
inline constexpr std::array<BoardInfo, 4> allBoards{{
    {BoardId::Hangman, "hangman", Tab::Hangman, hangman::Rules::classic()},
    {BoardId::Colours, "colours", Tab::Memo, memo::defaultRules(memo::Board::Colours)},
    {BoardId::Digits, "digits", Tab::Memo, memo::defaultRules(memo::Board::Digits)},
    {BoardId::Puzzles, "puzzles", Tab::Puzzles, memo::defaultRules(memo::Board::Colours)},
}};

/// Those on which a secret is guessed.
inline constexpr std::array gameBoards{BoardId::Hangman, BoardId::Colours, BoardId::Digits};

inline const BoardInfo& infoOf(BoardId board) {
    return allBoards.at(static_cast<int>(board));
}

inline std::optional<BoardId> boardNamed(std::string_view name) {
    const auto found = std::ranges::find(allBoards, name, &BoardInfo::name);
    return found == allBoards.end() ? std::nullopt : std::optional(found->id);
}

inline BoardId boardFor(const AnyRules& rules) {
    if (const auto* memoRules = std::get_if<memo::Rules>(&rules)) {
        return memoRules->board == memo::Board::Digits ? BoardId::Digits : BoardId::Colours;
    }
    return BoardId::Hangman;
}

/// Whether its secrets are codes rather than words.
inline bool isMemo(BoardId board) {
    return std::holds_alternative<memo::Rules>(infoOf(board).firstRules);
}

} // namespace guesswork
