#pragma once

#include "app/desktop/appearance/appearance_controller.h"
#include "app/desktop/appearance/translations.h"
#include "app/desktop/classroom/classroom.h"
#include "app/desktop/hangman_controller.h"
#include "app/desktop/lists_controller.h"
#include "app/desktop/memo_controller.h"
#include "app/desktop/options.h"
#include "app/desktop/storage_notices.h"
#include "app/storage/settings.h"
#include "ui/shell/main_window.h"

namespace guesswork::desktop {

/// The running program: a window, a controller for each game, and the choices that they share.
class Desktop : public QObject {
    Q_OBJECT
public:
    explicit Desktop(const Options& options,
                     std::unique_ptr<GameStore> store = std::make_unique<GameStore>());

    ui::MainWindow& window() { return window_; }
    [[nodiscard]] saving::SavedGames games() const;

private:
    void showFirstGame(const Options& options);
    void startSaving();
    void openStatistics();
    void fillMenu(QMenu& menu);
    void addWordsMenus(QMenu& menu);
    void addLanguageMenu(QMenu& menu);

    [[nodiscard]] std::string firstWordsLanguage(const Options& options) const;

    Settings settings_;
    Translations translations_;
    std::unique_ptr<GameStore> store_;
    ui::MainWindow window_;
    AppearanceController appearance_;
    std::optional<saving::SavedGames> saved_; ///< Only until the controllers have started from it.
    HangmanController hangman_;
    MemoController colours_;
    MemoController digits_;
    ListsController lists_;
    Classroom classroom_;
    StorageNotices notices_;
};

} // namespace guesswork::desktop
