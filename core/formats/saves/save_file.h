#pragma once

#include "core/play/activities/play_state.h"

#include <tl/expected.hpp>

#include <functional>

/// The play state as a file. docs/programming/stored-files.md describes it.
namespace guesswork::saving {

inline constexpr std::size_t mostSaveBytes = std::size_t{32} << 20U;

/// A user's list is too large to write with every move, so the file only names a copy of it.
/// This returns the copy of that name, or null if it is missing or damaged.
using ListLoader = std::function<words::ListPointer(const std::string& name)>;

/// The copies that a save of `state` names. A list that is not in play is null, since it is not in memory.
std::map<std::string, words::ListPointer> listsNamedBy(const PlayState& state);

struct LoadedState {
    PlayState state;          ///< The Start command fills in what could not be read.
    bool hasDamage = false;   ///< A board, a game kept for undo or the teams could not be read.
    bool listMissing = false; ///< Hangman has lost the list that it was playing.
};

enum class SaveFault { Damaged, Newer };

std::string toSaveFile(const PlayState& state);

/// Plays every move again under the rules, so it only gives games that could have come about in play.
tl::expected<LoadedState, SaveFault> readSaveFile(std::string_view bytes, const ListLoader& loadList);

} // namespace guesswork::saving
