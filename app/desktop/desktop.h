#pragma once

#include "app/desktop/classroom/backup_controller.h"
#include "app/desktop/classroom/classroom_controller.h"
#include "app/desktop/classroom/teaching_controller.h"
#include "app/desktop/classroom/teams_controller.h"
#include "app/desktop/homework/homework_controller.h"
#include "app/desktop/menus.h"
#include "app/desktop/options/options.h"
#include "app/desktop/sound/speaker.h"
#include "app/desktop/sound/voice.h"
#include "app/desktop/storage_notices.h"

namespace guesswork::desktop {

/// The running program: the window, the play state, and the controllers between them.
class Desktop : public QObject {
    Q_OBJECT
public:
    /// `chance` fixes the boards' secrets where the options have no seed. Unlike theirs, it restarts no game.
    explicit Desktop(const Options& options, std::unique_ptr<GameStore> store = std::make_unique<GameStore>(),
                     std::optional<Seed> chance = {});

    ui::MainWindow& window() { return window_; }
    GameStore& store() { return *store_; }
    [[nodiscard]] const PlayState& state() const { return play_.state(); }

protected:
    /// macOS hands a double-clicked file over as an event, and not as an argument.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void start(const Options& options);
    void connectSound();
    void connectVoice();
    void openStatistics();
    void takeRestoredSettings();
    [[nodiscard]] QString whatIsUnsaved();
    [[nodiscard]] std::string firstWordsLanguage(const Options& options) const;

    Settings settings_;
    Translations translations_;
    std::unique_ptr<GameStore> store_;
    ui::MainWindow window_;
    AppearanceController appearance_;
    PlayController play_;
    WordsMenu words_;
    Menus menus_;
    ClassroomController classroom_;
    TeamsController teams_;
    TeachingController teaching_;
    BackupController backup_;
    HomeworkController homework_;
    StorageNotices notices_;
    Speaker speaker_;
    Voice voice_;
};

/// For `--class`. If there is no such class, this says so and lists those that there are.
std::optional<std::string> faultOfClass(const std::string& name, const Classes& classes);

} // namespace guesswork::desktop
