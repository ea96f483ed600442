#include "app/desktop/storage_notices.h"

#include "app/storage/settings_file.h"
#include "ui/shell/main_window.h"

namespace guesswork::desktop {

StorageNotices::StorageNotices(ui::MainWindow& window, const GameStore& store, SettingsFile& settings)
    : window_(window) {
    if (store.trouble()) {
        tell(*store.trouble());
    }
    if (const auto& copy = settings.damagedCopy()) {
        window_.showNotice(tr("Some settings could not be read. The old file is kept here:"),
                           QDir::toNativeSeparators(*copy));
    }
    connect(&store, &GameStore::failed, this, &StorageNotices::tellOfFailure);
    settings.whenWritingFails(
        [this, &settings] { tellOfFailure(QDir::toNativeSeparators(settings.fileName())); });
}

void StorageNotices::tell(const GameStore::Trouble& trouble) {
    const std::array notices{
        tr("The saved games were damaged, so these are new ones. The old file is kept here:"),
        tr("Your last games need a newer Guesswork. They stay as they are, here:"),
        tr("The saved games could not be read. They stay as they are, here:")};
    window_.showNotice(notices.at(static_cast<int>(trouble.kind)), QDir::toNativeSeparators(trouble.path));
}

void StorageNotices::tellOfFailure(const QString& reason) {
    if (!std::exchange(toldOfFailure_, true)) {
        window_.showNotice(tr("Guesswork cannot save just now. You can go on playing."), reason);
    }
}

} // namespace guesswork::desktop
