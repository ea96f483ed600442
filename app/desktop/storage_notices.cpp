#include "app/desktop/storage_notices.h"

#include "app/storage/settings.h"
#include "ui/window/main_window.h"

namespace guesswork::desktop {

StorageNotices::StorageNotices(ui::MainWindow& window, const GameStore& store, SettingsFile& settings)
    : window_(window) {
    for (const LoadProblem& problem : store.problems()) {
        tell(problem);
    }
    if (const auto& copy = settings.damagedCopy()) {
        window_.showNotice(tr("Some settings could not be read. The old file is kept here:"),
                           QDir::toNativeSeparators(*copy));
    }
    connect(&store, &GameStore::problemFound, this, [this](const LoadProblem& problem) {
        tell(problem);
        offerRepairs();
    });
    connect(&store, &GameStore::failed, this, &StorageNotices::tellOfFailure);
    settings.whenWritingFails(
        [this, &settings] { tellOfFailure(QDir::toNativeSeparators(settings.fileName())); });
}

void StorageNotices::tell(const LoadProblem& problem) {
    const std::array notices{
        tr("Some saved games were damaged, so they start again. The old file is kept here:"),
        tr("Your last games need a newer Guesswork. They stay as they are, here:"),
        tr("The saved games could not be read. They stay as they are, here:"),
        tr("Your word list could not be read. Open it again to play it."),
        tr("Your records of classes, lists and homework were damaged. The old file is kept here:"),
        tr("Your classes need a newer Guesswork, so this one cannot show or save any. They stay as they are, "
           "here:"),
        tr("Your classes could not be read just now. They stay as they are, here:")};
    recordsWereDamaged_ = recordsWereDamaged_ || problem.kind == LoadProblem::Kind::RecordsDamaged;
    window_.showNotice(notices.at(static_cast<int>(problem.kind)), QDir::toNativeSeparators(problem.path));
}

void StorageNotices::offerRepairs() {
    if (recordsWereDamaged_) {
        recordsWereDamaged_ = false;
        Q_EMIT recordsDamaged();
    }
}

void StorageNotices::tellOfFailure(const QString& reason) {
    if (!std::exchange(toldOfFailure_, true)) {
        window_.showNotice(tr("Guesswork cannot save just now. You can go on playing."), reason);
    }
}

} // namespace guesswork::desktop
