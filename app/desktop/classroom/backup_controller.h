#pragma once

#include "app/desktop/play/play_controller.h"

namespace guesswork::desktop {

/// The two buttons that back up and restore, and the offer of the last good copy of damaged records.
class BackupController : public QObject {
    Q_OBJECT
public:
    BackupController(ui::MainWindow& window, GameStore& store);

    void offerLastCopy();

Q_SIGNALS:
    /// The settings may have changed.
    void restored();

private:
    void chooseWhereToBackUp();
    void chooseBackup();
    void restoreFrom(const QString& path);
    void useCopy(const QString& path);

    ui::MainWindow& window_;
    GameStore& store_;
};

} // namespace guesswork::desktop
