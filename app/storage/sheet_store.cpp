#include "app/storage/sheet_store.h"

namespace guesswork::desktop {

Database::Result<saving::Rows> SheetStore::rows() const {
    return database_.readSince(0).map(
        [](Database::Changes all) { return std::move(all.owners[saving::sheetsOwner]); });
}

Database::Result<std::vector<saving::KeptSheet>> SheetStore::all() const {
    return rows().map(saving::readKeptSheets);
}

std::optional<sheets::Sheet> SheetStore::sheet(const std::string& id) const {
    return saving::readSheetCopy(database_.copy(id).value_or(std::nullopt).value_or(""));
}

Database::Result<void> SheetStore::remember(const sheets::Sheet& sheet, const QDateTime& now) {
    return rows().and_then([&](const saving::Rows& present) {
        const saving::SheetKeeping keeping = saving::keeping(sheet, now.toSecsSinceEpoch(), present);
        return database_.write(keeping.changes, keeping.copies);
    });
}

Database::Result<void> SheetStore::forget(const std::string& id) {
    return database_.write({{saving::sheetsOwner, id, std::nullopt, std::nullopt}}, {});
}

} // namespace guesswork::desktop
