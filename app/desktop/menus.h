#pragma once

#include "app/desktop/appearance/appearance_controller.h"
#include "app/desktop/appearance/translations.h"
#include "app/desktop/words/words_menu.h"

namespace guesswork::desktop {

/// What the window's menu and a lesson's menu list. The actions decide for themselves where they are offered.
class Menus : public QObject {
    Q_OBJECT
public:
    Menus(ui::MainWindow& window, Settings& settings, Translations& translations,
          AppearanceController& appearance, WordsMenu& words);

private:
    void fillWindowMenu(QMenu& menu);
    void fillLessonMenu(QMenu& menu);
    /// How the board in view looks and takes its moves.
    void addBoardOptions(QMenu& menu);
    void addLanguages(QMenu& menu);

    ui::MainWindow& window_;
    Settings& settings_;
    Translations& translations_;
    AppearanceController& appearance_;
    WordsMenu& words_;
};

} // namespace guesswork::desktop
