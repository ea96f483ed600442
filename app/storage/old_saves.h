#pragma once

#include "app/storage/database.h"
#include "app/storage/load_problem.h"
#include "app/storage/save_slot.h"
#include "core/formats/saves/save_file.h"

/// Up to version 3, a window's save held its classes and its places in lists, with the lists' copies beside
/// it.
namespace guesswork::desktop {

/// Reads those copies.
saving::ListLoader oldCopiesOf(const SaveSlot& slot);

/// Moves the records of every such save that no window has open into the database, and only then rewrites the
/// save. It can be killed at any point, and the next launch finishes it. True if it moved any.
bool migrateOldSaves(Database& database, std::vector<LoadProblem>& problems);

} // namespace guesswork::desktop
