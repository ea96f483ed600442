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

private:
    void tell(const GameStore::LoadProblem& problem);
    void tellOfFailure(const QString& reason);

    ui::MainWindow& window_;
    bool toldOfFailure_ = false;
};

} // namespace guesswork::desktop
