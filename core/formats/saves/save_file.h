#pragma once

#include "core/play/activities/play_state.h"

#include <tl/expected.hpp>

#include <functional>

/// What belongs to one window, as a file. The classes, the places in lists and a pupil's moves are records,
/// and not part of it. docs/programming/stored-files.md describes it.
namespace guesswork::saving {

inline constexpr std::size_t mostSaveBytes = std::size_t{32} << 20U;

/// A user's list is too large to write with every move, so a board only names a copy of it.
/// This returns the copy of that name, or null if it is missing or damaged.
using ListLoader = std::function<words::ListPointer(const std::string& name)>;
/// Returns a pupil's homework as far as they have come, or none if it cannot be resumed.
using AssignmentLoader =
    std::function<std::optional<Assignment>(std::uint32_t homework, const std::string& pupil)>;

struct LoadedState {
    /// The Start command fills in what could not be read. An old save brings its classes and places too.
    PlayState state;
    bool hasDamage = false;   ///< A board, a game kept for undo or the teams could not be read.
    bool listMissing = false; ///< Hangman has lost the list that it was playing.
};

enum class SaveFault { Damaged, Newer };

std::string toSaveFile(const PlayState& state);

/// Whether it is of a version that held records too, which must reach the database before it is replaced.
bool holdsRecords(std::string_view bytes);

/// Plays every move again under the rules, so it only gives games that could have come about in play.
tl::expected<LoadedState, SaveFault> readSaveFile(std::string_view bytes, const ListLoader& loadList,
                                                  const AssignmentLoader& loadAssignment = {});

} // namespace guesswork::saving
