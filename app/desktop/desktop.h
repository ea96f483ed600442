#pragma once

#include "app/desktop/appearance/appearance_controller.h"
#include "app/desktop/appearance/translations.h"
#include "app/desktop/classroom/classroom.h"
#include "app/desktop/homework/homework_controller.h"
#include "app/desktop/options/options.h"
#include "app/desktop/sound/speaker.h"
#include "app/desktop/sound/voice.h"
#include "app/desktop/storage_notices.h"
#include "app/desktop/words/lists_controller.h"
#include "app/storage/settings.h"
#include "ui/window/main_window.h"

namespace guesswork::desktop {

/// The running program: the window, the play state, and the menus around them.
class Desktop : public QObject {
    Q_OBJECT
public:
    explicit Desktop(const Options& options,
                     std::unique_ptr<GameStore> store = std::make_unique<GameStore>());

    ui::MainWindow& window() { return window_; }
    GameStore& store() { return *store_; }
    [[nodiscard]] const PlayState& state() const { return play_.state(); }

protected:
    /// macOS hands a double-clicked file over as an event, and not as an argument.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectSound();
    void connectVoice();
    void openStatistics();
    void fillMenu(QMenu& menu);
    void addWordsMenus(QMenu& menu);
    void addLetterSwitches(QMenu& menu);
    void addLanguageMenu(QMenu& menu);

    [[nodiscard]] std::string firstWordsLanguage(const Options& options) const;

    Settings settings_;
    Translations translations_;
    std::unique_ptr<GameStore> store_;
    ui::MainWindow window_;
    AppearanceController appearance_;
    PlayController play_;
    ListsController lists_;
    Classroom classroom_;
    HomeworkController homework_;
    StorageNotices notices_;
    Speaker speaker_;
    Voice voice_;
};

} // namespace guesswork::desktop
