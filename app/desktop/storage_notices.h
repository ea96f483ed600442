#pragma once

#include "app/storage/game_store.h"

namespace guesswork::ui {
class MainWindow;
}

namespace guesswork::desktop {

class SettingsFile;

/// Puts into words whatever goes wrong with the stored files. A failure to write is told only once.
class StorageNotices : public QObject {
    Q_OBJECT
public:
    StorageNotices(ui::MainWindow& window, const GameStore& store, SettingsFile& settings);

    /// For what went wrong at the launch. Call it once the window shows.
    void offerRepairs();

Q_SIGNALS:
    void recordsDamaged();

private:
    void tell(const LoadProblem& problem);
    void tellOfFailure(const QString& reason);

    ui::MainWindow& window_;
    bool recordsWereDamaged_ = false;
    bool toldOfFailure_ = false;
};

} // namespace guesswork::desktop
