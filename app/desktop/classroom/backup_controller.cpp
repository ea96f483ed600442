#include "app/desktop/classroom/backup_controller.h"

#include "app/storage/backup.h"
#include "app/storage/old_saves.h"

#include <QFileDialog>

namespace guesswork::desktop {

BackupController::BackupController(ui::MainWindow& window, GameStore& store)
    : window_(window), store_(store) {
    window.commands().on(ui::Action::BackUp, this, [this] { chooseWhereToBackUp(); });
    window.commands().on(ui::Action::Restore, this, [this] { chooseBackup(); });
}

void BackupController::chooseWhereToBackUp() {
    //: The name offered for a file. %1 is a date.
    const QString name = tr("Guesswork backup %1").arg(QDate::currentDate().toString(Qt::ISODate));
    QFileDialog* chooser = ui::saveDialog(tr("Back up everything"), name, QStringLiteral("zip"), &window_);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) {
        store_.ask([path](RecordKeeper&) { return backUp(path); }, this,
                   [this, path](const Written& written) {
                       if (written) {
                           ui::tell(&window_, tr("The backup is made"),
                                    tr("“%1” holds your classes, lists, games, stars and settings. Keep it "
                                       "away from this computer.")
                                        .arg(QFileInfo(path).fileName()));
                       } else {
                           ui::tell(&window_, tr("That did not work"), written.error());
                       }
                   });
    });
    chooser->open();
}

void BackupController::chooseBackup() {
    QFileDialog* chooser = ui::fileDialog(tr("Restore a backup"), &window_);
    chooser->setFileMode(QFileDialog::ExistingFile);
    chooser->setNameFilters(
        {tr("Backups") + QStringLiteral(" (*.zip)"), tr("All files") + QStringLiteral(" (*)")});
    connect(chooser, &QFileDialog::fileSelected, this, &BackupController::restoreFrom);
    chooser->open();
}

void BackupController::restoreFrom(const QString& path) {
    const auto work = [path](RecordKeeper& records) {
        auto result = restore(path);
        std::vector<LoadProblem> problems; // Each damaged file keeps a copy beside it.
        migrateOldSaves(records.database(), problems);
        return result;
    };
    store_.ask(work, this, [this](const tl::expected<Restored, QString>& result) {
        store_.refresh();
        Q_EMIT restored();
        ui::tell(&window_, result ? tr("The backup is restored") : tr("That did not work"),
                 result ? result->summary() : result.error());
    });
}

void BackupController::offerLastCopy() {
    store_.ask([](RecordKeeper& records) { return records.database().lastGoodCopy(); }, this,
               [this](const std::optional<Database::DatedCopy>& copy) {
                   if (!copy) {
                       return;
                   }
                   //: %1 is a date
                   const QString offer =
                       tr("There is a good copy from %1. It brings back your classes as they were then.")
                           .arg(QLocale().toString(copy->date, QLocale::LongFormat));
                   ui::askFirst(&window_,
                                {tr("Your records were damaged"), offer, tr("Use the copy"),
                                 tr("Go on without it"), true},
                                [this, path = copy->path] { useCopy(path); });
               });
}

void BackupController::useCopy(const QString& path) {
    store_.ask([path](RecordKeeper& records) { return records.database().restoreFrom(path); }, this,
               [this](const Database::Result<void>& result) {
                   store_.refresh();
                   if (!result) {
                       ui::tell(&window_, tr("That did not work"), result.error().reason);
                   }
               });
}

} // namespace guesswork::desktop
