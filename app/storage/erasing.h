#pragma once

#include "app/storage/database.h"
#include "core/records/pupils.h"

/// Deleting children's records for good: from the database, its free pages, its dated copies, and the damaged
/// ones that were set aside. These can take seconds.
namespace guesswork::desktop {

Database::Result<void> erasePupil(markbook::PupilId pupil);
/// Its lesson, its pupils and its homework. The two IDs differ only for the lesson without a class.
Database::Result<void> eraseClass(const ClassId& lesson, const ClassId& book);

} // namespace guesswork::desktop
