#pragma once

#include "app/storage/database.h"
#include "core/formats/records/kept_sheets.h"

#include <QDateTime>

namespace guesswork::desktop {

/// The worksheets that were saved or printed. Calls wait for the disk: make them off the window's thread.
class SheetStore {
public:
    /// The latest first.
    [[nodiscard]] Database::Result<std::vector<saving::KeptSheet>> all() const;
    /// None if it is damaged, or another window has forgotten it.
    [[nodiscard]] std::optional<sheets::Sheet> sheet(const std::string& id) const;

    Database::Result<void> remember(const sheets::Sheet& sheet,
                                    const QDateTime& now = QDateTime::currentDateTime());
    Database::Result<void> forget(const std::string& id);

private:
    [[nodiscard]] Database::Result<saving::Rows> rows() const;

    Database database_;
};

} // namespace guesswork::desktop
