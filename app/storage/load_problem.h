#pragma once

#include <QString>

namespace guesswork::desktop {

/// Something that was stored and cannot be used as it is.
struct LoadProblem {
    enum class Kind {
        Damaged,
        Newer,
        Unreadable,
        ListMissing,
        RecordsDamaged,
        RecordsNewer,
        RecordsUnreadable
    };

    Kind kind;
    QString path; ///< Where the file is now. Empty if it has none of its own.
};

} // namespace guesswork::desktop
